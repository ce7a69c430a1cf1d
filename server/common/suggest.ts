import { distance } from "fastest-levenshtein";

/** A sentence with the near matches, with a leading space; empty if there are none. */
export function didYouMean(wrong: string, known: Iterable<string>): string {
  const typed = wrong.slice(0, 64).toLowerCase();
  const near = [...known]
    .map((name) => ({ name, distance: name.includes(typed) ? 1 : distance(typed, name.toLowerCase()) }))
    .filter((match) => match.distance <= Math.max(2, typed.length / 4))
    .sort((left, right) => left.distance - right.distance);
  const names = near.slice(0, 3).map(({ name }) => name);
  return names.length > 0 ? ` Did you mean ${names.join(", ")}?` : "";
}

/** A value from the client as JSON, cut to a length that suits a message. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 80 ? `${text.slice(0, 80).toWellFormed()}…` : text;
}
