// The kernel keeps the game. This shows its view and sends requests. All of the game's text
// is set as text, never as markup.
function render({ model, el }) {
  const host = el.appendChild(document.createElement("div"));
  host.className = "gamenotes-match";
  host.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the keys
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = markup;
  const find = (selector) => root.querySelector(selector), view = () => model.get("view");
  const send = (action, more) => model.send({ action, turn: view().turn, ...more });
  const boards = view().boards.map((_, board) => {
    const element = find(".boards").appendChild(find("template").content.firstElementChild.cloneNode(true));
    return makeBoard(element, root, (move) => send("move", { board, move }));
  });
  for (const button of root.querySelectorAll("[data-action]")) button.onclick = () => send(button.dataset.action);
  find(".replies").onchange = (event) => send("replies", { on: event.target.checked });

  const actions = { u: "undo", r: "restart", h: "hint", w: "good", s: "solver", Escape: "cancel" };
  find(".match").onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Tab") event.stopPropagation();
    if (event.target.matches(".typed")) return;
    const board = boards.find((b) => b.element.contains(event.target)) ?? boards[view().lead];
    if (actions[event.key]) send(actions[event.key]);
    else if (!board.press(event)) return;
    event.preventDefault();
  };

  let slow;
  function show() {
    const { boards: states, turn, note, busy, replies, canUndo } = view();
    const focused = root.activeElement?.closest(".moves");
    states.forEach((state, i) => boards[i].show(state, turn));
    if (focused && !root.activeElement) (focused.firstChild ?? find(".match")).focus({ preventScroll: true });
    find(".replies").checked = replies;
    find("[data-action=undo]").setAttribute("aria-disabled", !canUndo);
    find("[data-action=cancel]").hidden = true;
    find(".note").textContent = note;
    clearTimeout(slow);
    if (busy) slow = setTimeout(() => {
      find("[data-action=cancel]").hidden = false;
      find(".note").textContent = "The solver is thinking…";
    }, 400);
    Object.assign(host.dataset, { turn, busy });
  }
  model.on("change:view", show);
  show();
  return () => model.off("change:view", show);
}

// makeBoard shows one position, and calls play with the move that the reader chooses.
function makeBoard(element, root, play) {
  const find = (selector) => element.querySelector(selector);
  const screen = find(".screen"), sheet = find(".sheet"), typed = find(".typed");
  let state = {}, shown, zoomer, chosen = null, pressed;
  const keyOf = (area) => JSON.stringify(area);

  // What a click would do at each area: start a move, or end some.
  function targets() {
    const areas = new Map();
    const at = (area) => areas.get(keyOf(area)) ?? areas.set(keyOf(area), { area, direct: new Set(), onward: new Set(), any: new Set(), starts: new Set() }).get(keyOf(area));
    for (const spot of state.spots ?? []) {
      at(spot.at)[!spot.from ? "direct" : keyOf(spot.from) === chosen ? "onward" : "any"].add(spot.move);
      if (spot.from) at(spot.from).starts.add(spot.move);
    }
    return [...areas.values()];
  }
  function choose(target) {
    const ending = [target.onward, target.direct, target.starts.size ? new Set() : target.any].find((moves) => moves.size);
    chosen = !ending && keyOf(target.area) !== chosen ? keyOf(target.area) : null;
    if (ending?.size === 1) play([...ending][0]);
    drawSpots();
    listMoves(ending?.size > 1 ? [...ending] : chosen ? [...target.starts] : state.moves);
  }
  function drawSpots() {
    find("g").replaceChildren(...targets().map((target) => {
      const { box, line } = target.area, shape = document.createElementNS(find("svg").namespaceURI, box ? "rect" : "polyline");
      if (box) ["x", "y", "width", "height", "rx"].forEach((name, i) => shape.setAttribute(name, box[i]));
      else shape.setAttribute("points", line.join(" "));
      shape.classList.add("spot", ...(keyOf(target.area) === chosen ? ["chosen"] : []), ...(target.onward.size ? ["onward"] : []));
      if (target.direct.size === 1) shape.dataset.move = [...target.direct][0];
      return Object.assign(shape, { target });
    }));
  }
  function light(move) {
    for (const shape of find("g").children) {
      shape.classList.toggle("lit", ["direct", "onward", "any", "starts"].some((kind) => shape.target[kind].has(move)));
    }
  }
  function listMoves(moves) {
    const wanted = (moves ?? []).filter((move) => move.includes(typed.value.trim()));
    find(".moves").replaceChildren(...wanted.slice(0, 300).map((move) => Object.assign(document.createElement("button"), {
      textContent: move, className: state.marked?.includes(move) ? "marked" : "",
      onclick: () => play(move), onfocus: () => light(move), onmouseenter: () => light(move), onblur: () => light(), onmouseleave: () => light(),
    })));
  }

  // The lens captures the pointer, so the spot is looked up, and a drag is no click.
  sheet.addEventListener("pointerdown", (event) => (pressed = event));
  sheet.onclick = (event) => {
    const spot = root.elementsFromPoint(event.clientX, event.clientY).find((e) => e.matches(".spot"));
    if (spot && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < 6) choose(spot.target);
  };
  typed.oninput = () => listMoves(state.moves);
  typed.onkeydown = (event) => {
    const listed = find(".moves").children;
    if (event.key === "Enter") play(listed.length === 1 ? listed[0].textContent : typed.value.trim());
  };
  find(".in").onclick = () => zoomer.zoom(2);
  find(".out").onclick = () => zoomer.zoom(0.5);

  function show(next, turn) {
    const resized = next.width !== state.width || next.height !== state.height, version = JSON.stringify([turn, next.marked]);
    if (version === shown) return;
    [state, shown, chosen, typed.value] = [next, version, null, ""];
    find(".status").textContent = state.status;
    screen.hidden = !state.png;
    Object.assign(find("pre"), { hidden: !state.text, textContent: state.text ?? "" });
    if (state.png) {
      find("svg").setAttribute("viewBox", `0 0 ${state.width} ${state.height}`);
      find("svg").setAttribute("aria-label", state.alt ?? "");
      find("image").setAttribute("href", "data:image/png;base64," + state.png);
    }
    if (state.png && resized) {
      zoomer = lens({ width: (state.width * 8) / 3, height: (state.height * 8) / 3, density: 2 }, screen, sheet);
      screen.ondblclick = null; // two quick clicks are two moves
      zoomer.zoom(0);
    }
    element.querySelectorAll(".zoom").forEach((button) => (button.hidden = Math.max(state.width, state.height) < 400));
    typed.hidden = !state.more && (state.moves?.length ?? 0) <= 30;
    drawSpots();
    listMoves(state.moves);
  }
  // press handles a key, and says whether it has.
  function press(event) {
    const zooms = { "+": 2, "=": 2, "-": 0.5, 0: 0 }, way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const buttons = [...find(".moves").children];
    if (event.key in zooms) zoomer?.zoom(zooms[event.key]);
    else if (way && event.shiftKey) zoomer?.pan(...way);
    else if (way) buttons.at((buttons.indexOf(event.target) + way[0] + way[1]) % buttons.length)?.focus();
    return Boolean(way) || event.key in zooms;
  }
  return { element, show, press };
}

export default { render };
