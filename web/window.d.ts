// What the game's page gives to the editor that embeds it.

interface Window {
  /** `onLeave` is called when the player leaves the run. */
  playDraft?: (text: string, wave: number, onLeave: () => void) => void;
}
