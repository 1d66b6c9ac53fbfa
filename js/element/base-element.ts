import type { GameEventTarget } from "../events.js";
import type { GameProperties } from "../interfaces.js";
import type { Strategy } from "../types.js";

/** A server has no `HTMLElement`, and importing the package there must do no harm. */
const HostElement = (globalThis.HTMLElement ?? Object) as new <OwnStrategy extends Strategy>() => Typed<OwnStrategy>;

interface Typed<OwnStrategy extends Strategy> extends GameEventTarget<OwnStrategy>, GameProperties<OwnStrategy> {}

/**
 * What a page can fill and style in both games. The manifest is made from these tags, and from those on each game's class.
 *
 * @slot - Fallback content. It shows until the game is ready, and stays if WebAssembly cannot run.
 *
 * @cssprop --pg-background - The colour of the card.
 * @cssprop --pg-text - The colour of text.
 * @cssprop --pg-muted - The colour of secondary text.
 * @cssprop --pg-border - The colour of the borders of the card and its controls.
 * @cssprop --pg-board-background - The colour of the board.
 * @cssprop --pg-guide - The colour of undrawn lines.
 * @cssprop --pg-one - The colour of the visitor, or of the first of two players.
 * @cssprop --pg-two - The colour of the computer, or of the second of two players.
 * @cssprop --pg-win - The colour of a winning row.
 * @cssprop --pg-on-color - The colour of text that stands on a player's colour.
 * @cssprop --pg-focus - The colour of the focus ring, of a hint, and of winning moves in a review.
 * @cssprop --pg-marks - The colour of the highlights and labels of `marks`.
 * @cssprop --pg-radius - The radius of corners.
 * @cssprop --pg-board-size - The greatest width of the card.
 * @cssprop --pg-fit - `none` stops the card from fitting itself to the height of the window.
 * @cssprop --pg-padding - The space inside the card's border.
 * @cssprop --pg-line-width - The thickness of a drawn line or mark.
 *
 * @csspart game - The card that holds everything.
 * @csspart scoreboard - The row above the board.
 * @csspart player - One player in the scoreboard; also `one` or `two`.
 * @csspart token - A player's letter or digit.
 * @csspart name - A player's name.
 * @csspart status - Whose turn it is, or the result.
 * @csspart board - The board.
 * @csspart coordinate - A column's letter or a row's number.
 * @csspart ring - The outline of the newest move.
 * @csspart highlight - The ring round a place that `marks` names.
 * @csspart label - A label that `marks` gives.
 * @csspart actions - A row of buttons.
 * @csspart button - Any action's button.
 * @csspart primary - With `button`: the one that is suggested.
 * @csspart tally - The wins, draws and losses.
 * @csspart hint - The text of a hint.
 * @csspart goal - What an exercise asks for, and how it stands.
 * @csspart note - What is said about how a match has ended.
 * @csspart input - A text field.
 * @csspart question - A request for confirmation.
 * @csspart review - The controls of a review or an analysis board.
 * @csspart summary - What a review says of the whole match.
 * @csspart timeline - The slider of a review.
 * @csspart verdict - What a review says of the move on show.
 * @csspart progress - How much of a review is proven.
 * @csspart result - The value of a free move.
 * @csspart best - With `result`: no move is proven better.
 * @csspart values - The key that says whose values are on the board.
 * @csspart best-line - The best line, in that key.
 * @csspart toggle - A button that opens a panel.
 * @csspart panel - A panel; also `settings`, `help` or `storage`.
 * @csspart settings - With `panel`: the settings.
 * @csspart help - With `panel`: how to play.
 * @csspart storage - With `panel`: saved play.
 * @csspart choice - One option of a setting.
 * @csspart checked - With `choice`: the one that is chosen.
 * @csspart pending - The note that new settings wait for the next match.
 * @csspart side-line - The message that a side line is on the board, with the way back.
 * @csspart notice - The notice of a storage fault.
 * @csspart fallback - What holds the fallback content until the game is ready.
 * @csspart failure - The message that the game cannot run.
 * @csspart one - With another part: it belongs to the visitor, or to the first of two players.
 * @csspart two - With another part: it belongs to the computer, or to the second of two players.
 * @csspart free - With another part: nobody owns it yet.
 * @csspart newest - With another part: it is the last move.
 */
export abstract class BaseElement<OwnStrategy extends Strategy> extends HostElement<OwnStrategy> {}
