/** What the terminal puts into the page of `serve`. */
export interface Served {
  /** The names of the games that can be started. */
  readonly games: readonly string[];
}
