import { redraw } from "./redraw.ts";

/** A yes or no that this browser remembers. */
class Preference {
  readonly #key: string;

  constructor(name: string) {
    this.#key = `silvercord.${name}`;
  }

  get isOn(): boolean {
    return localStorage.getItem(this.#key) === "on";
  }

  readonly toggle = (): void => {
    localStorage.setItem(this.#key, this.isOn ? "off" : "on");
    redraw();
  };
}

export const lightTheme = new Preference("light-theme");
/** Ask for each roll, in place of leaving it to the engine. */
export const realDice = new Preference("real-dice");
