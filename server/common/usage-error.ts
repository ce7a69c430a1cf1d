/** A mistake that the person can mend; printed without a stack. */
export class UsageError extends Error {}
