// One saved fight. It asks for the fight every second, so a change from elsewhere shows by itself.

/** @import { Body, Combatant, Entry, Fight, Outcome } from "./types.js" */
import { Answer } from "./answer.js";
import { ask, messageOf } from "./api.js";
import { drawBoard, holder, toggleWall, tokensOf } from "./board.js";
import { button, download, fill, h, labelled, refill, select } from "./dom.js";
import { logOf, meter } from "./figures.js";
import { drawChances } from "./outcome.js";
import { changeSheet } from "./store.js";
import { strikePanel } from "./strike.js";
import { toolsPanel } from "./tools.js";

/** @param {() => void} leave */
export function fightView(leave) {
  /** @type {Fight | undefined} */
  let fight;
  let [name, target, mover, timer] = ["", "", "", 0];
  const route = (/** @type {string} */ method, path = "") => `${method} fights/${encodeURIComponent(name)}${path}`;

  const head = h("div", { class: "stack tight" });
  const alert = h("div", { role: "alert" });
  const happened = h("div", { role: "status" });
  const board = h("section", { class: "card", "aria-label": "The map" });
  const order = h("ol", { class: "order" });
  const history = h("div", { class: "history", tabindex: 0, role: "group", "aria-label": "The log" });
  const logPane = h("details", { class: "card", id: "log", ontoggle: () => loadLog() }, h("summary", {}, "The whole log"), history);
  /** @type {Answer<Outcome>} */
  const forecast = new Answer(drawChances);
  const strike = strikePanel(act, () => route("POST", "/odds"));
  const tools = toolsPanel(act);

  /**
   * @param {unknown} error
   * @param {() => void} [force]
   */
  function complain(error, force) {
    const [message, forceable] = messageOf(error).split("; --force does it anyway");
    fill(alert, h("div", { class: "alert row" }, h("span", { class: "grow" }, message), forceable !== undefined && force && button("Do it anyway", force)));
    alert.scrollIntoView({ block: "nearest" });
  }

  /**
   * Changes the fight as it was last seen, and resolves to whether that was done.
   * @param {string} verb
   * @param {Body} body
   */
  async function act(verb, body = {}) {
    try {
      draw(await ask(route("POST", `/${verb}`), { ...body, revision: fight?.revision }));
      return true;
    } catch (error) {
      complain(error, () => act(verb, { ...body, force: true }));
      return false;
    }
  }

  async function poll() {
    try {
      /** @type {Fight} */
      const now = await ask(route("GET"));
      if (now.fight.toLowerCase() === name.toLowerCase() && now.revision > (fight?.revision ?? 0)) draw(now);
    } catch (error) {
      fill(alert, h("p", { class: "alert" }, messageOf(error)));
    }
  }

  async function loadLog() {
    if (!logPane.open || !fight) return;
    /** @type {{changes: {log: Entry[]}[]}} */
    const { changes } = await ask(route("GET", "/log"));
    fill(history, logOf(fight.rules, changes.flatMap((change) => change.log).slice(-3000)));
    history.scrollTop = history.scrollHeight;
  }

  /** @param {Fight} now */
  function draw(now) {
    if (now.turn !== fight?.turn || now.round !== fight?.round) [target, mover] = ["", ""];
    if (!now.targets.includes(target)) target = now.targets.length === 1 ? now.targets[0] : "";
    fight = now;
    fill(alert);
    forecast.clear();
    refill(head, drawHead(now));
    fill(happened, logOf(now.rules, now.log));
    tools.show(now);
    aim(target);
    loadLog().catch(complain);
  }

  /** @param {string} at */
  function aim(at) {
    if (!fight) return;
    target = at;
    const now = fight;
    const tokens = tokensOf(now.fighters);
    refill(order, now.order.flatMap((who) => now.fighters.filter((f) => f.name === who)).map((f) => drawFighter(now, f, tokens.get(f.name))));
    board.hidden = !now.map;
    if (now.map) refill(board, drawMap(now, now.map));
    strike.show(now, target);
  }

  /** @param {Fight} now */
  function drawHead(now) {
    const actor = now.fighters.find((f) => f.name === now.turn);
    const attacks = `${now.attacks_left || "no"} attack${now.attacks_left > 1 ? "s" : ""} left`;
    const over = now.winner ? `The fight is over. Winner: ${now.winner}` : "The fight is over";
    const stances = (now.stances?.length ?? 0) > 1 ? now.stances ?? [] : [];
    return [
      h("div", { class: "row" }, h("h2", { id: "turn-title" }, now.over ? over : `Round ${now.round}: ${now.turn}'s turn`),
        button("Undo", () => act("undo"), { id: "undo", disabled: !now.can_undo }),
        button("Redo", () => act("redo"), { id: "redo", disabled: !now.can_redo }),
        !now.over && button("End turn", () => act("next"), { id: "next", class: "primary" })),
      h("div", { class: "row" },
        h("span", { class: "faint grow" }, [now.fight, now.rules, !now.over && attacks, ...(now.effects ?? [])].filter(Boolean).join(" · ")),
        stances.length > 0 && h("span", { class: "faint" }, now.stance_name),
        stances.map((stance) => button(stance, () => act("stance", { stance }), { id: `stance-${stance}`, "aria-pressed": String(stance === actor?.stance) }))),
    ];
  }

  /**
   * @param {Fight} now
   * @param {NonNullable<Fight["map"]>} map
   */
  function drawMap(now, map) {
    const WALLS = "\n";
    const click = (/** @type {number} */ col, /** @type {number} */ row) => {
      const there = holder(now.fighters, col, row);
      if (there) aim(there.name === now.turn ? "" : there.name);
      else if (mover === WALLS) act("set", { set: [`map.rows=${JSON.stringify(toggleWall(map, col, row))}`] });
      else act("move", { name: mover || now.turn, to: `${col},${row}` });
    };
    const movers = now.fighters.map((f) => /** @type {[string, string]} */ ([f.name, `moves ${f.name}`]));
    return [
      drawBoard(map, now.fighters, { actor: now.over ? "" : now.turn, target }, click),
      h("div", { class: "row" }, labelled("Click a foe to aim. A click elsewhere",
        select([...movers, [WALLS, "draws or clears a wall"]], mover || now.turn, (chosen) => (mover = chosen), { id: "mover" }))),
    ];
  }

  /**
   * @param {Fight} now
   * @param {Combatant} f
   * @param {{text: string, hue: string} | undefined} token
   */
  function drawFighter(now, f, token) {
    const gone = f.out || f.fled;
    const chips = gone ? [f.out ? "out" : "fled"] : [...(f.stance ? [`${now.stance_name}: ${f.stance}`] : []), ...f.conditions];
    const isFoe = f.side !== now.fighters.find((other) => other.name === now.turn)?.side;
    return h("li", { class: `${token?.hue} ${gone ? "gone" : ""}`, "aria-current": f.name === now.turn && !now.over && "true" },
      h("div", { class: "row" },
        h("span", { class: "token", "aria-hidden": "true" }, token?.text), h("b", {}, f.name), chips.map((chip) => h("span", { class: "chip" }, chip)),
        h("span", { class: "grow" }), h("span", { class: "points" }, `${f.hp}/${f.max_hp}`),
        isFoe && !gone && !now.over && (!now.map || now.targets.includes(f.name)) &&
          button("Aim", () => aim(f.name), { id: `aim-${now.fighters.indexOf(f)}`, "aria-label": `Aim at ${f.name}`, "aria-pressed": String(f.name === target) })),
      !gone && meter(f.hp / f.max_hp),
      !gone && h("p", { class: "faint" }, [...f.gear, ...(f.spares ?? []).map((spare) => `spare ${spare}`)].join(", ")),
      !gone && f.locations && h("p", { class: "body" }, f.locations.map((l) => h("span", { class: l.hp < l.max_hp && "hurt" }, `${l.name} ${l.hp}/${l.max_hp}`))));
  }

  /**
   * @param {string} path
   * @param {(answer: {text: string}) => void} use
   */
  const fetchThen = (path, use) => () => ask(route("GET", path)).then(use, complain);
  const again = async (/** @type {{text: string}} */ { text }) => {
    await changeSheet({ sheet: text }, true);
    leave();
  };
  const element = h("div", { class: "stack" },
    h("section", { class: "card turn" }, head, alert),
    h("div", { class: "split" },
      h("div", { class: "stack" }, board, strike.element),
      h("div", { class: "stack" },
        h("section", { class: "card" }, h("h2", {}, "What happened"), happened),
        h("section", { class: "card" }, h("div", { class: "row" }, h("h2", {}, "Turn order"),
          button("Forecast", () => forecast.ask(route("POST", "/forecast"), { trials: 10_000 }), { id: "forecast" })), forecast.element, order),
        tools.element, logPane)),
    h("div", { class: "row" },
      button("All fights", leave, { id: "leave" }),
      button("Export", fetchThen("/export", (whole) => download(`${name}.json`, JSON.stringify(whole)))),
      button("Log as Markdown", fetchThen("/markdown", ({ text }) => download(`${name}.md`, text))),
      button("Survivors as a sheet", fetchThen("/survivors", again))));

  function stop() {
    clearInterval(timer);
    forecast.clear();
  }

  /** @param {string} chosen */
  function follow(chosen) {
    [name, fight] = [chosen, undefined];
    poll();
    timer = setInterval(() => document.hidden || poll(), 1000);
  }
  return { element, follow, stop };
}
