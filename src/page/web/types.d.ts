// The shapes of session.rs and view/, and the module's classes.

type Seat = "first" | "second";

interface BoardForm {
  cards: string;
  opening: string;
  below: string;
  without: string;
}

type Action =
  | { do: "open"; link: string; parked: string[] }
  | { do: "take"; card: string }
  | { do: "hint" | "undo" | "restart" | "step" | "next_puzzle" | "previous_puzzle" | "waited" }
  | { do: "look" | "examine"; at: number }
  | { do: "pause"; on: boolean }
  | { do: "mode"; mode: string }
  | { do: "player"; seat: Seat; name: string }
  | { do: "seat"; seat: string }
  | { do: "board"; form: BoardForm }
  | { do: "show"; aid: string; on: boolean }
  | { do: "language"; language: string }
  | { do: "done"; job: string; outcome: string }
  | { do: "failed"; job: string; cause: string };

type Act = (action: Action) => void;
type Say = (id: string) => string;
/** Each part of the page is set up once, and returns one of these. */
type Draw = (view: View) => void;

interface CardView {
  card: number;
  looks: string[];
  label: string;
  partner: number | null;
  weight: number | null;
}

interface Menu {
  seat: Seat;
  label: string;
  chosen: string;
  entries: [name: string, words: string][];
}

interface Controls {
  mode: string;
  seat: Seat;
  menus: Menu[];
  descriptions: string[];
  form: BoardForm;
  aids: string[];
  offered: string[];
  idle: string[];
  is_paused: boolean;
  start: number;
  at: number;
  progress: string;
}

interface ThoughtView {
  sentences: string[];
  header: string[];
  rows: { cells: string[]; weight: number; is_chosen: boolean }[];
  notes: string[];
}

interface ReviewView {
  verdict: string;
  blunders: { at: number; heading: string; remark: string }[];
  header: string[];
  rows: string[][];
}

interface View {
  language: string;
  rules: string;
  status: { headline: string; detail: string; is_remark: boolean };
  players: { title: string; is_to_move: boolean }[];
  cards: CardView[];
  moves: number[];
  controls: Controls;
  truth: string[] | null;
  thought: ThoughtView | null;
  review: ReviewView | null;
  alert: string | null;
  board_alert: string | null;
  link: string;
  parked: string[];
  notation: string;
  job: string | null;
  wait: number | null;
}

/** What a worker needs before its first job. */
interface Equipment {
  module: ArrayBuffer;
  setup: string;
  models: string[];
}

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  initSync(options: { module: ArrayBuffer }): unknown;
  Session: new (setup: string) => { respond(action: string): string; say: Say };
  Thinker: new (setup: string, models: string[]) => { work(job: string): string };
};
