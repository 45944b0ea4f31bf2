// The board to tap. It knows no rules: the link tells it what to show and mark, and all that it makes is a list of tries.
"use strict";

/**
 * @typedef {"promotion" | "move" | "push"} StepKind
 * @typedef {{figure: string, name: string, wearsLetter: boolean}} PieceLook
 * @typedef {Map<string, string>} Position Each piece's letter, by its square. White's are capitals.
 * @typedef {{text: string, from?: string, to?: string, becomes?: string}} Try Shorthand has no squares, and a drop one.
 * @typedef {ReturnType<typeof readLink>} Link
 */

const SVG = "http://www.w3.org/2000/svg";
const LONGEST_FRAGMENT = 20000;
/** Mail clients leave a line of this length whole. */
const LINE = 60;
/** A square's side, in the units of the figures and the arrows. */
const UNIT = 100;

/** @type {{address: string, language: string, words: Record<string, Record<string, string>>}} */
const club = JSON.parse(document.body.dataset.club ?? "");

// Reading the link. Anybody can write one, so each value must have its shape, and is only ever shown as text.

/** @type {(value: unknown, shape: RegExp) => string} */
function text(value, shape) {
  if (typeof value !== "string" || !shape.test(value)) throw new Error("the link is damaged");
  return value;
}

/** @type {(value: unknown) => unknown[]} */
function items(value) {
  if (!Array.isArray(value)) throw new Error("the link is damaged");
  return value;
}

/** @type {(value: unknown) => string[]} */
function squares(value) {
  return text(value, /^([a-z]\d\d?)*$/).match(/[a-z]\d+/g) ?? [];
}

/** @type {(value: unknown) => Map<string, string[]>} */
function targetsByOrigin(value) {
  return new Map(items(value).map(squares).map(([from, ...targets]) => [from, targets]));
}

/** @type {(file: number, rank: number) => string} */
function squareAt(file, rank) {
  return String.fromCharCode(97 + file) + (rank + 1);
}

/** @type {(rows: string[]) => Position} The rows are from the last rank down, with a dot for nothing. */
function bySquare(rows) {
  const position = new Map();
  for (const [rank, row] of [...rows].reverse().entries()) {
    for (const [file, letter] of [...row].entries()) {
      if (letter !== ".") position.set(squareAt(file, rank), letter);
    }
  }
  return position;
}

/** @param {string} fragment */
function readLink(fragment) {
  // A mail client may take the bracket or the full stop behind a link for a part of it.
  const trimmed = fragment.slice(0, LONGEST_FRAGMENT).replace(/(?:[.,)>]|%3E){1,3}$/, "");
  const [, token, encoded] = text(trimmed, /^#1\.[\w-]{0,64}\.[\w-]+$/).split(".");
  const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), char => char.charCodeAt(0));
  const json = JSON.parse(new TextDecoder().decode(bytes));
  const line = /^[^\p{Cc}\p{Cs}]{0,300}$/u;

  const rows = items(json.rows).map(row => text(row, /^[A-Za-z.]{1,26}$/));
  const steps = /** @type {StepKind[]} */ (items(json.steps).map(step => text(step, /^(promotion|move|push)$/)));
  if (rows.length > 26 || rows.some(row => row.length !== rows[0].length) || !steps.length) throw new Error("no board");
  /** @type {Map<string, PieceLook>} */
  const pieces = new Map();
  for (const [letter, look] of Object.entries(json.pieces)) {
    const [figure, name, wearsLetter] = items(look);
    pieces.set(letter, { figure: text(figure, /^[a-z-]+$/), name: text(name, line), wearsLetter: wearsLetter === true });
  }
  /** @type {(value: unknown) => {letter: string, typed: string, count: number}} */
  const choice = value => {
    const [letter, typed, count] = items(value);
    return { letter: text(letter, /^[A-Z]$/), typed: text(typed, /^[\p{L}♔-♟]{1,3}$/u), count: Number(count) || 0 };
  };
  return {
    token,
    language: text(json.language, /^[A-Za-z0-9-]{1,35}$/),
    title: text(json.title, line),
    label: text(json.label ?? "", /^[\w.-]{0,100}$/),
    isWhite: json.side === "white",
    files: rows[0].length,
    ranks: rows.length,
    position: bySquare(rows),
    fog: bySquare(items(json.fog ?? []).slice(0, rows.length).map(row => text(row, /^[A-Za-z.*]{1,26}$/))),
    pieces,
    steps,
    likely: targetsByOrigin(json.likely),
    free: targetsByOrigin(json.free),
    shorthand: items(json.shorthand).map(name => text(name, /^(recaptures|pawn-captures|king-moves)$/)),
    promotion: {
      piece: text(json.promotion.piece, /^[A-Z]$/),
      squares: squares(json.promotion.squares),
      optional: squares(json.promotion.optional ?? ""),
      choices: items(json.promotion.choices).map(choice),
    },
    drops: items(json.drops ?? []).map(choice),
    holdings: items(json.holdings ?? []).map(sentence => text(sentence, /^\P{Cc}{0,1000}$/u)),
    castlings: items(json.castlings).map(squares),
    isBehind: json.is_behind === true,
    released: squares(json.released),
    own: squares(json.own),
    hints: json.hints && {
      count: Number.isInteger(json.hints.count) ? Number(json.hints.count) : null,
      moves: text(json.hints.moves, /^\P{Cc}{0,5000}$/u),
      endangered: squares(json.hints.endangered),
    },
  };
}

// Making elements.

/** @type {(id: string) => HTMLElement} */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {<T extends Element>(element: T, attributes: Record<string, string | number>, children: (Node | string)[]) => T} */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => HTMLElement} */
function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** @type {(id: string, name: string, face: Node | string, act: () => void) => HTMLButtonElement} */
function button(id, name, face, act) {
  const element = fill(document.createElement("button"), { id, type: "button", "aria-label": name }, [face]);
  element.addEventListener("click", act);
  return element;
}

/** One turn's lists of tries, and the page that shows them. */
class Turn {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.language = Object.hasOwn(club.words, link.language) ? link.language : club.language;
    this.words = club.words[this.language];
    /** @type {Try[][]} A list for each step. */
    this.lists = link.steps.map(() => []);
    this.step = 0;
    /** @type {string | null} The square where the next try starts. */
    this.picked = null;
    /** @type {Try | null} A move that waits for the piece that it promotes to. */
    this.promoting = null;
    /** @type {{letter: string, typed: string} | null} A piece from the hand that waits for its square. */
    this.dropping = null;
    /** @type {Try | null} */
    this.dragged = null;
    /** @type {string[][]} The squares as the player sees them, from the top left. */
    this.grid = [];
    for (let rank = link.ranks - 1; rank >= 0; rank--) {
      this.grid.push(Array.from({ length: link.files }, (_, file) => squareAt(file, rank)));
    }
    if (!link.isWhite) this.grid = this.grid.map(row => row.reverse()).reverse();
  }

  // What the player does.

  get list() {
    return this.lists[this.step];
  }

  get kind() {
    return this.link.steps[this.step];
  }

  /** @param {string} letter */
  isOwn(letter) {
    return (letter === letter.toUpperCase()) === this.link.isWhite;
  }

  /** @param {string} letter */
  inOwnColour(letter) {
    return this.link.isWhite ? letter : letter.toLowerCase();
  }

  /** The board for the step in hand, had the last try of each earlier step been played. */
  position() {
    const position = new Map(this.link.position);
    /** @type {(from: string, to: string, becomes?: string) => void} */
    const shift = (from, to, becomes) => {
      const piece = becomes ?? position.get(from);
      position.delete(from);
      if (piece) position.set(to, piece);
    };
    for (const list of this.lists.slice(0, this.step)) {
      const { from, to, becomes } = list.at(-1) ?? {};
      if (to && becomes && !from) position.set(to, becomes);
      if (!from || !to) continue;
      const castling = this.link.castlings.find(([king, landing, rook]) => king === from && [landing, rook].includes(to));
      const isStep = castling?.[1] === to && Math.abs(from.charCodeAt(0) - to.charCodeAt(0)) < 2;
      if (!castling || isStep || !this.link.likely.get(from)?.includes(to)) {
        shift(from, to, becomes);
        continue;
      }
      // The king may land where its partner stood.
      const partner = position.get(castling[2]);
      position.delete(castling[2]);
      shift(from, castling[1]);
      if (partner) position.set(castling[3], partner);
    }
    return position;
  }

  /** @param {string} square */
  tap(square) {
    if (this.kind === "promotion") return;
    if (this.dropping) {
      this.add({ text: `${this.dropping.typed}@${square}`, to: square, becomes: this.inOwnColour(this.dropping.letter) });
    } else if (this.picked && this.picked !== square) {
      this.tryMove(this.picked, square);
    } else {
      this.picked = this.picked ? null : square;
      this.promoting = null;
      this.show(this.picked ? `${this.describe(square, this.position())}. ${this.words["tap-picked"]}` : "");
    }
  }

  /** @type {(from: string, to: string) => void} */
  tryMove(from, to) {
    const move = { text: `${from}-${to}`, from, to };
    const { piece, squares } = this.link.promotion;
    if (this.kind === "move" && this.position().get(from) === this.inOwnColour(piece) && squares.includes(to)) {
      [this.promoting, this.picked] = [move, null];
      this.show("");
      part("choice-0").focus();
    } else {
      this.add(move);
    }
  }

  /** @type {(tried: Try | undefined, targets: Map<string, string[]>) => boolean} */
  marks(tried, targets) {
    return targets.get(tried?.from ?? "")?.includes(tried?.to ?? "") ?? false;
  }

  /** @param {Try} added */
  add(added) {
    const isNew = this.list.every(other => other.text !== added.text);
    // Any piece may be named, so a second one would never be tried.
    if (this.kind === "promotion") this.list.length = 0;
    // Captures that cost nothing would never be tried behind a move that is sure to be played.
    const isFree = !added.to && added.text !== this.words["king-moves"];
    const last = this.list.at(-1);
    const goesBefore = isFree && (this.marks(last, this.link.likely) || Boolean(last?.to && !last.from));
    if (isNew || this.kind === "promotion") this.list.splice(this.list.length - Number(goesBefore), 0, added);
    [this.picked, this.promoting, this.dropping] = [null, null, null];
    this.show(`${this.words[isNew ? "tap-added" : "tap-twice"]} ${added.text}`);
  }

  /** @type {(index: number, by: number) => void} */
  reorder(index, by) {
    const [moved] = this.list.splice(index, 1);
    this.list.splice(index + by, 0, moved);
    this.show(`${index + by + 1}. ${moved.text}`);
    const [onward, back] = by < 0 ? ["up", "down"] : ["down", "up"];
    const isAtEnd = part(`${onward}-${index + by}`).hasAttribute("disabled");
    part(`${isAtEnd ? back : onward}-${index + by}`).focus();
  }

  /** @param {number} index */
  remove(index) {
    const [removed] = this.list.splice(index, 1);
    this.show(`${this.words["tap-removed"]} ${removed.text}`);
    const next = document.getElementById(`remove-${Math.min(index, this.list.length - 1)}`);
    (next ?? this.entrance()).focus();
  }

  /** The lists up to the first empty one. A line ends with a comma or "then" where the next goes on with it. */
  reply() {
    const gap = this.lists.findIndex(list => !list.length);
    const lists = gap < 0 ? this.lists : this.lists.slice(0, gap);
    const lines = [];
    let line = this.link.label && `${this.link.label}:`;
    for (const [step, list] of lists.entries()) {
      for (const [index, { text }] of list.entries()) {
        const ending = index < list.length - 1 ? "," : step < lists.length - 1 ? ` ${this.words.then}` : "";
        if (line.length + text.length + ending.length >= LINE && step + index > 0) {
          lines.push(line);
          line = "";
        }
        line += (line && " ") + text + ending;
      }
    }
    return lists.length ? [...lines, line].join("\n") : "";
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.reply());
      this.show(this.words["tap-copied"]);
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      this.show(this.words["tap-copy-by-hand"]);
      /** @type {HTMLTextAreaElement} */ (part("reply")).select();
      part("reply").focus();
    }
  }

  // Setting the page up.

  start() {
    const { link, words } = this;
    document.documentElement.lang = this.language;
    document.title = part("title").textContent = link.title;
    part("frame").style.setProperty("--files", String(link.files));
    part("frame").style.setProperty("--ranks", String(link.ranks));
    part("arrows").setAttribute("viewBox", `0 0 ${UNIT * link.files} ${UNIT * link.ranks}`);
    part("board").setAttribute("aria-label", words["tap-board"]);
    for (const row of this.grid) {
      const cells = row.map(square => html("div", { role: "gridcell" }, this.squareButton(square)));
      part("board").append(html("div", { role: "row" }, ...cells));
    }
    part(this.grid[link.ranks - 1][0]).tabIndex = 0;
    part("list").setAttribute("aria-label", words["tap-title"]);
    part("reply").setAttribute("aria-label", words["tap-title"]);
    part("choices").setAttribute("aria-label", words["tap-choose"]);
    part("hand").setAttribute("aria-label", words["tap-drop"]);
    part("send").textContent = words["tap-send"];
    part("send").hidden = !link.token;
    part("copy").textContent = words["tap-copy"];
    part("copy").addEventListener("click", () => this.copy());
    part("notes").append(...this.notes().map(note => html("li", {}, note)));
    this.followDrags();
    this.show("");
    [part("broken").hidden, part("play").hidden] = [true, false];
  }

  notes() {
    const { link, words } = this;
    const notes = [words[link.token ? "tap-not-sent" : "tap-practice"]];
    if (link.hints) {
      const { count, moves, endangered } = link.hints;
      notes.unshift(count === null ? words["tap-uncounted"] : `${words["tap-possible"]} ${count}${moves && ` (${moves})`}`);
      if (endangered.length) notes.splice(1, 0, `${words["board-key-endangered"]} (${endangered.join(", ")})`);
    }
    if (link.fog.size) notes.unshift(`${words["caption-fog"]} ${words["board-key-last-seen"]}`);
    if (link.isBehind) notes.push(words["tap-behind"]);
    return [...link.holdings, ...notes];
  }

  /** @param {string} square */
  squareButton(square) {
    const element = button(square, square, "", () => this.tap(square));
    element.tabIndex = -1;
    element.addEventListener("focus", () => {
      this.entrance().tabIndex = -1;
      element.tabIndex = 0;
    });
    element.addEventListener("keydown", event => {
      const [x, y] = this.place(square);
      /** @type {Record<string, string | undefined>} */
      const targets = {
        ArrowLeft: this.grid[y][x - 1],
        ArrowRight: this.grid[y][x + 1],
        ArrowUp: this.grid[y - 1]?.[x],
        ArrowDown: this.grid[y + 1]?.[x],
        Home: this.grid[y][0],
        End: this.grid[y].at(-1),
      };
      if (event.key === "Escape" && this.picked) this.tap(this.picked);
      if (!Object.hasOwn(targets, event.key)) return;
      event.preventDefault();
      part(targets[event.key] ?? square).focus();
    });
    return element;
  }

  /** The one square that Tab stops at. */
  entrance() {
    return /** @type {HTMLElement} */ (part("board").querySelector('[tabindex="0"]'));
  }

  followDrags() {
    /** @type {(event: PointerEvent) => string | undefined} */
    const under = event => document.elementFromPoint(event.clientX, event.clientY)?.closest("#board button")?.id;
    part("board").addEventListener("pointerdown", event => {
      const from = under(event);
      const isDrag = from && event.isPrimary && event.button === 0 && this.kind !== "promotion";
      this.dragged = isDrag ? { text: "", from, to: from } : null;
    });
    addEventListener("pointermove", event => {
      if (!this.dragged) return;
      this.dragged.to = under(event);
      this.showArrows();
    });
    // A quick drag would otherwise count as a fling, and the browser would spend the next tap on stopping it.
    part("board").addEventListener("touchmove", event => {
      const { from, to } = this.dragged ?? {};
      if (from && from !== to && event.cancelable && part(from).classList.contains("movable")) event.preventDefault();
    }, { passive: false });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, event => {
        const [from, to] = [this.dragged?.from, this.dragged?.to];
        this.dragged = null;
        this.showArrows();
        // On one square it is a tap, which comes as a click.
        if (type !== "pointerup" || !from || !to || from === to) return;
        event.preventDefault();
        this.tryMove(from, to);
      });
    }
  }

  // Showing the state.

  /** @param {string} news What has just happened, if anything. */
  show(news) {
    const focused = document.activeElement?.id;
    const isChoosing = this.promoting !== null || this.kind === "promotion";
    const how = isChoosing ? "tap-choose" : this.kind === "push" ? "tap-how-push" : this.step ? "tap-assumed" : "tap-how";
    part("status").textContent = news || this.words[how];
    this.showSteps();
    this.showBoard();
    this.showArrows();
    part("choices").replaceChildren(...(isChoosing ? this.choices() : []));
    part("hand").replaceChildren(...(this.kind === "move" && !isChoosing ? this.hand() : []));
    part("shorthand").replaceChildren(...(this.kind === "move" && !isChoosing ? this.shorthand() : []));
    part("list").replaceChildren(...this.list.map((listed, index) => this.listItem(listed, index)));
    this.showReply();
    if (focused) (document.getElementById(focused) ?? this.entrance()).focus({ preventScroll: true });
  }

  showSteps() {
    const { steps } = this.link;
    const tabs = [];
    for (const [step, kind] of steps.length > 1 ? steps.entries() : []) {
      const name = kind === "push" ? this.words["tap-step-push"] : `${this.words["tap-step-move"]} ${step + 1}`;
      const tab = button(`step-${step}`, name, name, () => {
        [this.step, this.picked, this.promoting, this.dropping] = [step, null, null, null];
        this.show("");
      });
      tab.setAttribute("aria-pressed", String(step === this.step));
      // A step has its list only after all before it have theirs.
      tab.disabled = this.lists.slice(0, step).some(list => !list.length);
      tabs.push(tab);
      if (tab.disabled) break;
    }
    part("steps").replaceChildren(...tabs);
  }

  /** @type {(square: string) => [number, number]} Its column and row on the screen. */
  place(square) {
    const y = this.grid.findIndex(row => row.includes(square));
    return [this.grid[y].indexOf(square), y];
  }

  /** @param {string} letter */
  look(letter) {
    const capital = letter.toUpperCase();
    const look = this.link.pieces.get(capital) ?? { figure: "lettered", name: "", wearsLetter: true };
    return { ...look, capital, name: look.name || capital, side: letter === capital ? "white" : "black" };
  }

  /** @type {(square: string, position: Position) => string} */
  describe(square, position) {
    const letter = position.get(square);
    const inFog = this.link.fog.get(square);
    if (!letter && inFog === "*") return `${square}, ${this.words["board-key-fog"]}`;
    if (!letter && inFog) return `${square}, ${this.words["tap-last-seen"]} ${this.look(inFog).name}`;
    if (!letter) return `${square}, ${this.words["tap-empty"]}`;
    const { side, name } = this.look(letter);
    return `${square}, ${name}, ${this.words[side]}`;
  }

  /** @param {string} letter */
  figure(letter) {
    const { figure, wearsLetter, capital, side } = this.look(letter);
    const isDrawn = figure !== "lettered" && document.getElementById(`${side}-${figure}`) !== null;
    const parts = [svg("use", { href: `#${side}-${isDrawn ? figure : "lettered"}` })];
    const [x, y] = isDrawn ? [82, 82] : [50, 44];
    if (wearsLetter || !isDrawn) parts.push(svg("circle", { cx: x, cy: y, r: 17 }), svg("text", { x, y: y + 9 }, capital));
    return svg("svg", { class: "figure", viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" }, ...parts);
  }

  showBoard() {
    const { link, words } = this;
    const position = this.position();
    /** @type {(letter?: string) => boolean} */
    const isMovable = letter => letter !== undefined && this.isOwn(letter) === (this.kind === "move");
    // The link's marks hold for a piece that has not moved since.
    const piece = position.get(this.picked ?? "");
    const origin = isMovable(piece) && piece === link.position.get(this.picked ?? "") ? this.picked ?? "" : "";
    for (const [y, row] of this.grid.entries()) {
      for (const [x, square] of row.entries()) {
        const letter = position.get(square);
        /** @type {[string, boolean | undefined, string?][]} Each class, whether it applies, and its meaning. */
        const marks = [
          ["dark", (square.charCodeAt(0) + Number(square.slice(1))) % 2 === 0],
          ["movable", isMovable(letter)],
          ["fog", !letter && link.fog.has(square)],
          ["likely", link.likely.get(origin)?.includes(square), words["tap-likely"]],
          ["free", link.free.get(origin)?.includes(square), words["tap-free"]],
          ["released", link.released.includes(square), words[link.fog.size ? "board-key-lost" : "board-key-released"]],
          ["own", link.own.includes(square) && !link.released.includes(square)],
          ["endangered", link.hints?.endangered.includes(square), words["board-key-endangered"]],
        ];
        const applying = marks.filter(([, applies]) => applies);
        const element = part(square);
        element.className = applying.map(([name]) => name).join(" ");
        const meanings = applying.flatMap(([, , meaning]) => meaning ?? []);
        element.setAttribute("aria-label", [this.describe(square, position), ...meanings].join(", "));
        element.setAttribute("aria-pressed", String(square === this.picked));
        const shown = letter ?? link.fog.get(square)?.replace("*", "");
        element.replaceChildren(...(shown ? [this.figure(shown)] : []));
        if (x === 0) element.append(html("span", { class: "rank" }, square.slice(1)));
        if (y === link.ranks - 1) element.append(html("span", { class: "file" }, square[0]));
      }
    }
  }

  showArrows() {
    // A number stays legible on a wide board's small squares.
    const radius = Math.min(38, 2.6 * Math.max(8, this.link.files));
    /** @type {(index: number, centre: number[]) => SVGElement[]} */
    const numbered = (index, [x, y]) => [
      svg("circle", { cx: x, cy: y, r: radius }),
      svg("text", { x, y, "font-size": (index < 9 ? 1.3 : 1) * radius }, String(index + 1)),
    ];
    const [shafts, numbers] = /** @type {SVGElement[][]} */ ([[], []]);
    for (const [index, { from, to }] of [...this.list, this.promoting ?? this.dragged ?? { text: "" }].entries()) {
      if (to && !from) numbers.push(...numbered(index, this.place(to).map(line => UNIT * (line + 0.5))));
      if (!from || !to || from === to) continue;
      const [[x0, y0], [x1, y1]] = [from, to].map(square => this.place(square).map(line => UNIT * (line + 0.5)));
      const length = Math.hypot(x1 - x0, y1 - y0);
      const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
      /** @type {(back: number, aside?: number) => [number, number]} A point, measured from the arrow's end. */
      const point = (back, aside = 0) => [x1 - dx * back - dy * aside, y1 - dy * back + dx * aside];
      shafts.push(svg("path", { d: `M${point(length - 20)}L${point(0)}M${point(20, 16)}L${point(0)}L${point(20, -16)}` }));
      if (index < this.list.length) numbers.push(...numbered(index, point(24 + radius)));
    }
    part("arrows").replaceChildren(...shafts, ...numbers);
  }

  choices() {
    const move = this.promoting;
    const { choices, optional, piece } = this.link.promotion;
    const buttons = choices.map(({ letter, typed }, index) => {
      const becomes = this.inOwnColour(letter);
      const chosen = move ? { ...move, text: `${move.text}=${typed}`, becomes } : { text: `${this.words.promote} ${typed}` };
      return button(`choice-${index}`, this.look(letter).name, this.figure(becomes), () => this.add(chosen));
    });
    if (move && optional.includes(move.to ?? "")) {
      buttons.push(button("choice-none", this.look(piece).name, this.figure(this.inOwnColour(piece)), () => this.add(move)));
    }
    return buttons;
  }

  /** A piece that the hand does not show may be there all the same, so each can be tried. */
  hand() {
    return this.link.drops.map(drop => {
      const name = `${this.words["tap-drop"]}: ${this.look(drop.letter).name}, ${drop.count}`;
      const element = button(`hand-${drop.letter}`, name, this.figure(this.inOwnColour(drop.letter)), () => {
        [this.dropping, this.picked] = [this.dropping === drop ? null : drop, null];
        this.show(this.dropping ? this.words["tap-dropping"] : "");
      });
      element.append(html("span", { "aria-hidden": "true" }, String(drop.count)));
      element.classList.toggle("none", drop.count === 0);
      element.setAttribute("aria-pressed", String(this.dropping === drop));
      return element;
    });
  }

  shorthand() {
    const offers = this.link.shorthand.map(name => [name, this.words[name]]);
    const { picked } = this;
    const piece = this.link.position.get(picked ?? "");
    const isGuarded = picked && piece && this.isOwn(piece) && [...this.link.free.values()].flat().includes(picked);
    if (isGuarded && offers[0]?.[0] === "recaptures") offers[0] = ["recapture", `${this.words.recapture} ${picked}`];
    return offers.map(([name, text]) => button(name, text, text, () => this.add({ text })));
  }

  /** @type {(listed: Try, index: number) => HTMLElement} */
  listItem(listed, index) {
    const { text, from } = listed;
    const { likely, free } = this.link;
    // Of a later step, the link cannot tell.
    const isUnlikely = from && this.step === 0 && likely.size && !this.marks(listed, likely) && !this.marks(listed, free);
    const warning = isUnlikely ? [html("small", {}, this.words["tap-unlikely"])] : [];
    const up = button(`up-${index}`, `${this.words["tap-up"]}: ${text}`, "↑", () => this.reorder(index, -1));
    const down = button(`down-${index}`, `${this.words["tap-down"]}: ${text}`, "↓", () => this.reorder(index, 1));
    const remove = button(`remove-${index}`, `${this.words["tap-remove"]}: ${text}`, "✕", () => this.remove(index));
    [up.disabled, down.disabled] = [index === 0, index === this.list.length - 1];
    return html("li", {}, html("span", {}, text, ...warning), up, down, remove);
  }

  showReply() {
    const reply = this.reply();
    /** @type {HTMLTextAreaElement} */ (part("reply")).value = reply;
    part("reply").hidden = !reply;
    part("copy").toggleAttribute("disabled", !reply);
    if (!reply) return part("send").removeAttribute("href");
    const address = encodeURIComponent(club.address).replace("%40", "@");
    const subject = encodeURIComponent(`Re: ${this.link.title} [${this.link.token}]`);
    const body = encodeURIComponent(`${reply}\n`.replaceAll("\n", "\r\n"));
    part("send").setAttribute("href", `mailto:${address}?subject=${subject}&body=${body}`);
  }
}

// A second link that opens in the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
try {
  new Turn(readLink(location.hash)).start();
} catch {
  part("broken").textContent = club.words[club.language]["tap-broken"];
}
