// What a visitor does on a page with one game, through Selenium.

import { By } from "selenium-webdriver";
import { PATIENCE } from "./webdriver.mjs";

const GAME = By.css("dots-and-boxes, tic-tac-toe");

export class GamePage {
  #driver;

  constructor(driver) {
    this.#driver = driver;
  }

  async open(url) {
    await this.#driver.get(url);
    return this.settled();
  }

  async reload() {
    await this.#driver.navigate().refresh();
    return this.settled();
  }

  /** Runs `script` in the page, with the game and `args`. */
  async run(script, ...args) {
    return this.#driver.executeScript(script, await this.#driver.findElement(GAME), ...args);
  }

  /** Waits until the game is ready, the computer is not to move and `holds` of the state, which it returns. */
  settled(holds = () => true) {
    let state;
    const check = async () => {
      state = JSON.parse(await this.run((game) => JSON.stringify(game.state ?? null)));
      return state && state.turn !== "computer" && holds(state) && state;
    };
    return this.#driver.wait(check, PATIENCE, () => `the state stayed at ${JSON.stringify(state)}`, 20);
  }

  find(selector) {
    return this.run((game, wanted) => game.shadowRoot.querySelector(wanted), selector);
  }

  text(selector) {
    return this.run((game, wanted) => game.shadowRoot.querySelector(wanted).textContent, selector);
  }

  /** Moves the mouse to the middle of something in the game, and clicks whatever is there. */
  async click(selector) {
    const centre = await this.run((game, wanted) => {
      const target = game.shadowRoot.querySelector(wanted);
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
    await this.#driver
      .actions()
      .move({ ...centre, duration: 0 })
      .press()
      .release()
      .perform();
  }

  /** Clicks each of these moves, and waits for the replies. */
  async play(moves) {
    let state;
    for (const move of moves.split(" ")) {
      await this.click(`[data-move="${move}"]`);
      state = await this.settled((now) => now.moves.includes(move));
    }
    return state;
  }

  async playToEnd() {
    let state = await this.settled();
    while (!state.over) state = await this.play(state.legalMoves[0]);
    return state;
  }

  press(...keys) {
    return this.#driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** The move whose button has the focus, or `null`. */
  focusedMove() {
    return this.run((game) => game.shadowRoot.activeElement?.dataset.move ?? null);
  }
}
