// The one owner of the game on the Play page. `line` is the game: the board, the address and the
// browser's storage all follow it, and only an event that the present phase accepts can change it.
import type { ReactiveControllerHost } from "lit";
import { anticipate, type Color, type Move, type View } from "../board/view";
import { GameSaver } from "../history/game-saver";
import { damagedLink, writeLink } from "../ui/link";
import { TaskRunner } from "../ui/task-runner";
import { HUMAN, isBlank, type Line, linkFields, newLine, type Setup, sideAfterSwaps } from "./line";
import { Referee } from "./referee";

/**
 * - `loading`: the game is known, but its board is not there yet.
 * - `reader`, `engine`: whose move it is.
 * - `stalled`: the engine failed to answer, and may be asked again.
 */
export type Phase = "loading" | "reader" | "engine" | "stalled" | "over";

/** The phases that accept each event. Any phase accepts another game, by `open` or `start`. */
const ACCEPTED_IN = {
  move: ["reader"],
  hint: ["reader"],
  undo: ["reader", "engine", "stalled", "over"],
  resign: ["reader", "engine", "stalled"],
  retry: ["loading", "reader", "stalled"],
} satisfies Record<string, Phase[]>;

/** A game from an address, and what was wrong with that address, if anything. */
interface Arrival {
  line: Line;
  problem: string;
}

export class Table {
  phase: Phase = "reader";
  hint?: Move;
  #hintSearch?: AbortSignal;
  readonly saver: GameSaver;
  readonly #work: TaskRunner;
  #line: Line;
  /** It waits here until the engine has checked it: a damaged link must not replace a game. */
  #arrival?: Arrival;
  #notice = "";
  /** The next address gets its own entry in the browser's history, so Back finds the last one. */
  #keepAddress = false;

  /** `view` is the board of `setup`, so the reader can move before the engine has loaded. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly game: string,
    layouts: readonly { name: string }[],
    setup: Setup,
    public view: View,
  ) {
    this.#work = new TaskRunner(host);
    this.#line = newLine(setup);
    this.saver = new GameSaver(game, layouts);
    this.saver.open(this.#line);
  }

  get line(): Line {
    return this.#arrival?.line ?? this.#line;
  }

  get referee(): Referee {
    return new Referee(this.game, this.line);
  }

  get problem(): string {
    return this.#work.problem || this.#notice;
  }

  get busy(): boolean {
    return this.#work.busy;
  }

  get hinting(): boolean {
    return this.busy && this.#hintSearch?.aborted === false;
  }

  /** The reader has done something in this game, which another would put aside. */
  get begun(): boolean {
    if (this.phase === "loading") return !isBlank(this.line);
    return Boolean(this.line.resigned) || this.#beforeReadersLast !== undefined;
  }

  accepts(event: keyof typeof ACCEPTED_IN): boolean {
    if (event === "hint" && this.view.procedure?.task) return false;
    const needsMoves = event === "undo" || event === "resign";
    return ACCEPTED_IN[event].some((phase) => phase === this.phase) && (this.begun || !needsMoves);
  }

  open(arrival: Arrival) {
    this.#arrival = arrival;
    this.#enter("loading");
    void this.#run(async (signal) => {
      const { moves, problem: fault } = await this.referee.salvage(signal);
      const problem = arrival.problem || (fault && damagedLink(fault));
      const playing = !isBlank(this.#line);
      if (moves && !(problem && playing)) {
        this.#line = { ...arrival.line, moves };
        this.saver.open(this.#line, history.state?.game);
      }
      this.#arrival = undefined;
      this.#keepAddress = Boolean(problem) && !playing;
      this.#notice = problem;
      await this.#proceed(signal);
    });
  }

  start(setup: Setup) {
    this.#keepAddress ||= this.begun;
    this.#arrival = undefined;
    this.saver.open(newLine(setup));
    this.#change(newLine(setup), "loading");
  }

  /** A move made on the board shows at once. */
  play(move: Move) {
    if (!this.accepts("move")) return;
    if (this.view.procedure) {
      // With an opening, only the engine knows what a point stands for and who acts next.
      this.view = { ...this.view, moves: [] };
      return void this.type(move.move);
    }
    this.view = anticipate(this.view, move);
    this.#moved();
  }

  /** Plays a move given as text, or a choice in an opening, and says whether it was legal. */
  async type(text: string): Promise<boolean> {
    if (!this.accepts("move")) return false;
    const legal = await this.#work.run(async (signal) => {
      try {
        this.view = await this.referee.look(signal, text);
      } catch (error) {
        // A board that was waiting for its legal moves must still get them.
        if (!this.view.moves.length) this.view = await this.referee.look(signal);
        throw error;
      }
    });
    if (legal) this.#moved();
    return legal;
  }

  suggest() {
    if (!this.accepts("hint")) return;
    this.saver.assist();
    void this.#work.run(async (signal) => {
      this.#hintSearch = signal;
      this.view = await this.referee.look(signal);
      const best = await this.referee.think("default", signal);
      this.hint = this.view.moves.find(({ move }) => move === best);
    });
  }

  /** Takes back a resignation, or else the reader's last move with the reply to it. */
  undo() {
    if (!this.accepts("undo")) return;
    this.saver.assist();
    const before = this.line.resigned ? undefined : this.#beforeReadersLast;
    this.#change(before ?? { ...this.line, resigned: undefined }, "loading");
  }

  resign() {
    if (!this.accepts("resign")) return;
    const resigned = this.line.opponent === HUMAN ? this.#actor : sideAfterSwaps(this.line);
    this.#change({ ...this.line, resigned }, "over");
  }

  retry() {
    if (this.#arrival) this.open(this.#arrival);
    else if (this.accepts("retry")) this.#change(this.line, this.#phaseIfRetried);
  }

  /** For an address that has lost its game. */
  writeAddress() {
    // Two games may have the same moves so far. This tells them apart on a reload, or on Back.
    const state = { game: this.saver.id };
    const problem = writeLink(linkFields(this.line), this.#keepAddress, state);
    this.#notice ||= problem;
    this.#keepAddress = false;
  }

  get #phaseIfRetried(): Phase {
    return this.phase === "loading" ? "loading" : this.#phaseOnBoard;
  }

  get #phaseOnBoard(): Phase {
    const { opponent, resigned } = this.line;
    if (resigned || this.view.outcome) return "over";
    return opponent === HUMAN || this.#actor === sideAfterSwaps(this.line) ? "reader" : "engine";
  }

  get #actor(): Color {
    return this.view.procedure?.actor ?? this.view.turn;
  }

  get #lineOnBoard(): Line {
    return { ...this.#line, moves: this.view.history, choices: this.view.procedure?.choices };
  }

  /** The game as it stood before the reader's last act, if there was one. */
  get #beforeReadersLast(): Line | undefined {
    const { opponent, side, moves, choices } = this.line;
    const { procedure } = this.view;
    let cut = [moves.length - (opponent !== HUMAN && this.view.turn === side ? 2 : 1)];
    if (procedure) {
      const seats =
        opponent === HUMAN
          ? Object.values(procedure.before_latest)
          : [procedure.before_latest[side]];
      cut = seats.sort((a = [0, 0], b = [0, 0]) => b[0] + b[1] - a[0] - a[1])[0] ?? [-1];
    }
    const [moveCount = -1, choiceCount] = cut;
    if (moveCount < 0) return undefined;
    return {
      ...this.line,
      moves: moves.slice(0, moveCount),
      choices: choices?.slice(0, choiceCount),
    };
  }

  #enter(phase: Phase) {
    this.phase = phase;
    this.hint = undefined;
    this.host.requestUpdate();
  }

  /** The reader's move is on the board. */
  #moved() {
    this.saver.moveFrom(this.line);
    this.#change(this.#lineOnBoard);
    this.saver.conclude(this.line, this.view.outcome);
  }

  /** Makes `line` the game, and keeps it before the engine is asked anything. */
  #change(line: Line, phase?: Phase) {
    this.#line = line;
    this.#notice = "";
    this.#enter(phase ?? this.#phaseOnBoard);
    this.saver.follow(line);
    this.writeAddress();
    void this.#run((signal) => this.#proceed(signal));
  }

  /** Draws the game, and plays the engine's moves until it is the reader's turn. */
  async #proceed(signal: AbortSignal) {
    this.view = await this.referee.look(signal);
    for (;;) {
      this.#line = this.#lineOnBoard;
      this.#enter(this.#phaseOnBoard);
      this.saver.conclude(this.#line, this.view.outcome);
      this.writeAddress();
      if (this.phase !== "engine") return;
      this.view = await this.referee.reply(this.view, signal);
      this.saver.follow(this.#lineOnBoard);
    }
  }

  async #run(task: (signal: AbortSignal) => Promise<void>) {
    const done = await this.#work.run(task);
    if (!done && !this.#work.busy && this.phase === "engine") this.#enter("stalled");
  }
}
