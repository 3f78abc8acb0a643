// One saved fight. It asks for the fight every second, so a change from elsewhere shows by itself.

/** @import { Body, Combatant, Entry, Fight, Outcome } from "./types.js" */
import { Answer } from "./answer.js";
import { ask, messageOf, Refusal } from "./api.js";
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
  let acting = false;
  const route = (/** @type {string} */ method, path = "") => `${method} fights/${encodeURIComponent(name)}${path}`;

  const head = h("div", { class: "head" });
  const stances = h("div", { class: "row actions", role: "group", "aria-label": "Stance" });
  const hint = h("p", { class: "prompt" });
  const lost = h("div", { class: "stack tight", role: "alert" });
  const alert = h("div", { role: "alert" });
  const happened = h("div", { id: "happened", class: "history latest", tabindex: 0, role: "status", "aria-label": "What happened" });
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
    const forceable = error instanceof Refusal && error.forceable;
    fill(alert, h("div", { class: "alert row" }, h("span", { class: "grow" }, messageOf(error)), forceable && force && button("Do it anyway", force, { id: "anyway" })));
    alert.scrollIntoView({ block: "nearest" });
  }

  /**
   * Changes the fight as it was last seen, and resolves to whether that was done.
   * @param {string} verb
   * @param {Body} body
   * @param {(message: string) => void} [refused] shows a mistake beside its field
   */
  async function act(verb, body = {}, refused) {
    if (acting) return false; // a double click
    acting = true;
    const focused = document.activeElement;
    try {
      draw(await ask(route("POST", `/${verb}`), { ...body, revision: fight?.revision }));
      if (verb === "attack") strike.clearDice();
      if (strike.element.hidden && strike.element.contains(focused)) document.getElementById(fight?.over ? "undo" : "next")?.focus();
      return true;
    } catch (error) {
      const refusal = error instanceof Refusal ? error : undefined;
      if (refusal?.status === 409) {
        await poll();
        complain("The fight was changed elsewhere just now, so this was not done. Here it is as it stands.");
      } else if (refused && refusal && !refusal.forceable) {
        refused(refusal.message);
      } else {
        complain(error, () => act(verb, { ...body, force: true }, refused));
      }
      return false;
    } finally {
      acting = false;
    }
  }

  async function poll() {
    const asked = name;
    try {
      /** @type {Fight} */
      const now = await ask(route("GET"));
      if (asked !== name) return;
      fill(lost);
      if (now.revision > (fight?.revision ?? 0)) draw(now);
    } catch (error) {
      if (asked !== name) return;
      if (error instanceof Refusal && error.status === 404) forget();
      if (lost.textContent !== messageOf(error)) fill(lost, h("p", { class: "alert" }, messageOf(error)));
    }
  }

  function forget() {
    fight = undefined;
    strike.reset();
    showParts();
  }

  function showParts() {
    for (const part of element.querySelectorAll(":scope > .turn, :scope > .split, .file")) part.toggleAttribute("hidden", !fight);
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
    showParts();
    fill(alert);
    forecast.clear();
    refill(head, drawHead(now));
    refill(stances, drawStances(now));
    fill(happened, logOf(now.rules, now.log));
    happened.scrollTop = happened.scrollHeight;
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
    hint.textContent = target || now.over ? "" : nextStep(now);
  }

  /** @param {string} at */
  function pick(at) {
    aim(at);
    if (at) strike.reveal();
  }

  /** @param {Fight} now */
  function nextStep(now) {
    if (!now.attacks_left) return `${now.turn} has no attack left. End the turn when you are ready.`;
    if (now.targets.length) return `Choose whom ${now.turn} attacks, ${now.map ? "on the map or " : ""}in the turn order.`;
    return `No foe is in reach of ${now.turn}. ${now.map ? "Click a cell to move" : "Move with the game master's tools"}, or end the turn.`;
  }

  /** @param {Fight} now */
  function drawStances(now) {
    if (now.over || !now.stances || now.stances.length < 2) return [];
    const held = now.fighters.find((f) => f.name === now.turn)?.stance;
    return [
      h("span", { class: "faint" }, `${now.turn}'s ${now.stance_name}`),
      ...now.stances.map((stance) => button(stance, () => act("stance", { stance }), { id: `stance-${stance}`, "aria-pressed": String(stance === held) })),
    ];
  }

  /** @param {Fight} now */
  function drawHead(now) {
    const attacks = `${now.attacks_left || "no"} attack${now.attacks_left > 1 ? "s" : ""} left`;
    const over = now.winner ? `The fight is over. Winner: ${now.winner}` : "The fight is over";
    return [
      h("h2", { id: "turn-title" }, now.over ? over : `Round ${now.round}: ${now.turn}'s turn`),
      h("p", { class: "faint" }, [now.fight, now.rules, !now.over && attacks, ...(now.effects ?? [])].filter(Boolean).join(" · ")),
      h("div", { class: "row actions" },
        button("Undo", () => act("undo"), { id: "undo", disabled: !now.can_undo }),
        button("Redo", () => act("redo"), { id: "redo", disabled: !now.can_redo }),
        !now.over && button("End turn", () => act("next"), { id: "next", class: "primary" })),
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
      if (there) pick(there.name === now.turn ? "" : there.name);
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
   * @param {{text: string, hue: string, square: boolean} | undefined} token
   */
  function drawFighter(now, f, token) {
    const gone = f.out || f.fled;
    const chips = gone ? [f.out ? "out" : "fled"] : [...(f.stance ? [`${now.stance_name}: ${f.stance}`] : []), ...f.conditions];
    const isFoe = f.side !== now.fighters.find((other) => other.name === now.turn)?.side;
    return h("li", { class: `${token?.hue} ${gone ? "gone" : ""}`, "aria-current": f.name === now.turn && !now.over && "true" },
      h("div", { class: "row" },
        h("span", { class: token?.square ? "token square" : "token", "aria-hidden": "true" }, token?.text), h("b", {}, f.name), chips.map((chip) => h("span", { class: "chip" }, chip)),
        h("span", { class: "grow" }), h("span", { class: "points" }, `${f.hp}/${f.max_hp}`),
        isFoe && !gone && !now.over && (!now.map || now.targets.includes(f.name)) &&
          button("Aim", () => pick(f.name), { id: `aim-${now.fighters.indexOf(f)}`, "aria-label": `Aim at ${f.name}`, "aria-pressed": String(f.name === target) })),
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
  const element = h("div", { class: "stack fight" },
    lost,
    h("section", { class: "card turn" }, head, alert),
    h("div", { class: "split" },
      board,
      h("div", { class: "stack" }, h("section", { class: "card" }, h("h2", {}, "What happened"), happened), stances, hint, strike.element, tools.element, logPane),
      h("section", { class: "card" }, h("div", { class: "row" }, h("h2", {}, "Turn order"),
        button("Forecast", () => forecast.ask(route("POST", "/forecast"), { trials: 10_000 }), { id: "forecast" })), forecast.element, order)),
    h("div", { class: "row actions" },
      button("All fights", leave, { id: "leave" }),
      button("Export", fetchThen("/export", (whole) => download(`${name}.json`, JSON.stringify(whole))), { class: "file" }),
      button("Log as Markdown", fetchThen("/markdown", ({ text }) => download(`${name}.md`, text)), { class: "file" }),
      button("Survivors as a sheet", fetchThen("/survivors", again), { class: "file" })));

  function stop() {
    clearInterval(timer);
    forecast.clear();
  }

  /** @param {string} chosen */
  function follow(chosen) {
    name = chosen;
    fill(lost);
    forget();
    poll();
    timer = setInterval(() => document.hidden || poll(), 1000);
  }
  return { element, follow, stop };
}
