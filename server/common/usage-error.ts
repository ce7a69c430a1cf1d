/** A mistake that the person can fix; printed without a stack. */
export class UsageError extends Error {}
