import { signal } from "@lit-labs/signals";

/** A yes or no that this browser remembers. */
class Preference {
  readonly #key: string;
  readonly #isOn = signal(false);

  constructor(name: string) {
    this.#key = `silvercord.${name}`;
    this.#isOn.set(localStorage.getItem(this.#key) === "on");
  }

  get isOn(): boolean {
    return this.#isOn.get();
  }

  readonly toggle = (): void => {
    this.#isOn.set(!this.isOn);
    localStorage.setItem(this.#key, this.isOn ? "on" : "off");
  };
}

export const lightTheme = new Preference("light-theme");
/** Ask for each roll, in place of leaving it to the engine. */
export const realDice = new Preference("real-dice");
