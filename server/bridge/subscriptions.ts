import type { Session, Topic } from "./session.ts";

/** The topics that the MCP client has subscribed to. They are sent again to each editor that connects. */
export class Subscriptions {
  readonly #listeners = new Map<Topic, () => void>();
  #session?: Session;

  add(topic: Topic, listener: () => void): void {
    this.#listeners.set(topic, listener);
    this.#send();
  }

  remove(topic: Topic): void {
    this.#listeners.delete(topic);
    this.#send();
  }

  /** Notifies every subscriber, since all that they have read is stale once an editor connects or leaves. */
  setSession(session: Session | undefined): void {
    this.#session = session;
    if (this.#listeners.size > 0) this.#send();
    for (const listener of this.#listeners.values()) listener();
  }

  #send(): void {
    this.#session?.subscribe([...this.#listeners.keys()], (topic) => this.#listeners.get(topic)?.());
  }
}
