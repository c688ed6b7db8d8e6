// One terminal. Its shell and scrollback live in the lab, so a lost connection only needs making again.
import { FitAddon, Terminal, Unicode11Addon } from "../vendor/xterm.js";
import { element } from "./dom.js";
import { base } from "./server.js";

const REPLAY = "r".charCodeAt(0);
const LARGEST_MESSAGE = 16384;
const [CONTROL_G, CONTROL_W] = ["\x07", "\x17"];
const CUT_LINE = "\x05\x15"; // Ctrl+E, Ctrl+U
const ANSWER = /^\x1b(\[[?>]?[\d;]*(\$y|[Rcnt])|[\]P].*)$/s; // to a program's query, and not a key
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const THEME = {
  background: "#10131b", foreground: "#dfe4f0", cursor: "#93aaff", selectionBackground: "#3556d880",
  black: "#212736", red: "#ff858f", green: "#63d394", yellow: "#f0c163",
  blue: "#86a3ff", magenta: "#d9a0f5", cyan: "#62d0dd", white: "#c9d0e0",
  brightBlack: "#8b94ab", brightRed: "#ffa6ad", brightGreen: "#8ae5b1", brightYellow: "#f7d68f",
  brightBlue: "#a9bdff", brightMagenta: "#e7c0fa", brightCyan: "#90e2eb", brightWhite: "#ffffff",
};

export class Shell {
  #pane; #words; #onExit; #terminal; #socket; #resizing; #retry;
  #fit = new FitAddon();
  #replaying = false;
  #failures = 0;
  /** Keys typed before the first connection is up. Later ones are not kept: they would act unseen. */
  #early = [];
  /** Why Tab would now move on and not complete: "arrived" until the first key after focus came, or "escaped". */
  #tabLeaves = "arrived";
  #used = false;

  constructor(number, pane, words, onExit) {
    [this.number, this.#pane, this.#words, this.#onExit] = [number, pane, words, onExit];
  }

  /** A hidden terminal cannot measure itself, so each is opened when it is first shown. */
  activate() {
    if (this.#terminal) return;
    Terminal.strings.promptLabel = this.#words.keys;
    const fontFamily = getComputedStyle(this.#pane).getPropertyValue("--mono");
    const options = { fontFamily, fontSize: 13.5, lineHeight: 1.15, scrollback: 5000, theme: THEME };
    const terminal = (this.#terminal = new Terminal({ ...options, minimumContrastRatio: 4.5, allowProposedApi: true }));
    terminal.loadAddon(this.#fit);
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    terminal.open(this.#pane.appendChild(element("div")));
    terminal.attachCustomKeyEventHandler((event) => !(this.#leaves(event) || this.#deletesWord(event) || this.#isClipboardKey(event)));
    terminal.textarea.addEventListener("blur", ({ relatedTarget }) => relatedTarget && (this.#tabLeaves = "arrived"));
    this.#pane.addEventListener("pointerdown", () => (this.#tabLeaves = null));
    terminal.onData((text) => this.#type(new TextEncoder().encode(text)));
    terminal.onBinary((text) => this.#type(Uint8Array.from(text, (character) => character.charCodeAt(0))));
    terminal.onResize(() => this.#sendSize());
    this.#fit.fit();
    this.#resizing = new ResizeObserver(() => this.#pane.offsetWidth && this.#fit.fit());
    this.#resizing.observe(this.#pane);
    this.#connect();
  }

  focus() {
    if (this.#used) this.#tabLeaves = null; // the learner chose this tab, and may have a word to complete
    this.#terminal.focus();
  }

  /** An editor would take the command for its own keys. What is half typed at the prompt is cut first. */
  run(command) {
    if (this.#terminal.buffer.active.type !== "normal") return false;
    if (this.#terminal.modes.bracketedPasteMode) this.#terminal.input(CUT_LINE);
    this.#terminal.paste(command);
    this.#terminal.input("\r");
    return true;
  }

  dispose() {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#resizing?.disconnect();
    this.#terminal?.dispose();
    this.#pane.remove();
  }

  /** Shift+Tab always leaves the terminal. Tab does after Escape, or when it is only passing through. */
  #leaves(event) {
    if (event.type !== "keydown" || MODIFIERS.includes(event.key)) return event.key === "Tab";
    if (event.key !== "Tab") {
      [this.#tabLeaves, this.#used] = [event.key === "Escape" ? "escaped" : null, true];
      return false;
    }
    // bash has the Escape, and would take the next key for the rest of a shortcut.
    const atPrompt = this.#terminal.modes.bracketedPasteMode && this.#terminal.buffer.active.type === "normal";
    if (this.#tabLeaves === "escaped" && atPrompt) this.#terminal.input(CONTROL_G);
    return event.shiftKey || Boolean(this.#tabLeaves);
  }

  /** Ctrl+Alt+W stands in for Ctrl+W, which closes the browser's tab. With AltGr, that key may type a sign. */
  #deletesWord(event) {
    const isW = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "w" : event.code === "KeyW";
    if (!(isW && event.ctrlKey && event.altKey) || event.getModifierState("AltGraph")) return false;
    event.preventDefault();
    if (event.type === "keydown") this.#terminal.input(CONTROL_W);
    return true;
  }

  /** Ctrl+V pastes outside full-screen programs, and Ctrl+C copies a selection. */
  #isClipboardKey(event) {
    if (!event.ctrlKey || event.altKey) return false;
    if (event.code === "KeyV") return event.shiftKey || this.#terminal.buffer.active.type === "normal";
    if (event.code !== "KeyC" || !(event.shiftKey || this.#terminal.hasSelection())) return false;
    event.preventDefault();
    if (event.type === "keydown" && document.execCommand("copy")) this.#terminal.clearSelection();
    return true;
  }

  #connect() {
    const url = new URL(`${base}/terminals/${this.number}`, location.href.replace(/^http/, "ws"));
    url.search = new URLSearchParams({ rows: this.#terminal.rows, columns: this.#terminal.cols });
    const socket = (this.#socket = new WebSocket(url));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return this.#show(socket, new Uint8Array(data));
      if (data === "exited") return this.#onExit();
      const { rows, columns } = JSON.parse(data); // the learner's, for an instructor who watches
      this.#resizing.disconnect();
      this.#terminal.write("", () => this.#terminal.resize(columns, rows));
    };
    socket.onclose = () => {
      this.#pane.dataset.state = this.#words.reconnecting;
      this.#retry = setTimeout(() => this.#connect(), Math.min(250 * 2 ** this.#failures++, 3000));
    };
  }

  #show(socket, message) {
    const replay = message[0] === REPLAY;
    if (replay) {
      // Old output may hold questions to the terminal. Answering them again would type into the shell.
      this.#replaying = message.length > 1;
      this.#terminal.write("\x1bc");
      delete this.#pane.dataset.state;
    }
    this.#terminal.write(message.subarray(1), () => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ shown: message.length - 1 }));
      if (!replay) return;
      const early = this.#early ?? [];
      [this.#replaying, this.#failures, this.#early] = [false, 0, null];
      this.#sendSize();
      for (const keys of early) this.#type(keys);
    });
  }

  #type(keys) {
    if (this.#replaying && keys[0] === 0x1b) return;
    if (this.#words.guest !== undefined && ANSWER.test(new TextDecoder().decode(keys))) return; // the learner's terminal answers
    if (this.#early) return void this.#early.push(keys);
    for (let at = 0; at < keys.length; at += LARGEST_MESSAGE) this.#send(keys.subarray(at, at + LARGEST_MESSAGE));
  }

  #sendSize() {
    this.#send(JSON.stringify({ rows: this.#terminal.rows, columns: this.#terminal.cols }));
  }

  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }
}
