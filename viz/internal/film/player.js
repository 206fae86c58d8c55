// start puts a player in place of the still picture in host. All of the film's text is set
// as text, never as markup.
function start(host, film) {
  if (host.shadowRoot) return;
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = film.markup;
  host.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the keys
  const find = (selector) => root.querySelector(selector);
  const hide = (selector) => root.querySelectorAll(selector).forEach((e) => (e.hidden = true));
  for (const name of ["title", "note"]) {
    find("." + name).textContent = film[name];
    if (!film[name]) hide("." + name);
  }
  if (film.frames.length < 2) hide(".time");
  if (!film.width) hide(".zoom");
  find(".player").setAttribute("aria-label", film.title || "Film");
  find(".bar").style.width = Math.max(400, Math.min(film.width / film.density, 700)) + "px";

  const time = transport(film, find, projector(film, find, host));
  const view = lens(film, find(".screen"), find("canvas"));
  const clicks = {
    ".play": time.toggle, ".back": () => time.step(-1), ".forward": () => time.step(1), ".speed": time.faster,
    ".in": () => view.zoom(2), ".out": () => view.zoom(0.5), ".fit": () => view.zoom(0),
  };
  for (const [selector, action] of Object.entries(clicks)) find(selector).onclick = action;
  const keys = {
    " ": time.toggle, s: time.faster, ArrowLeft: clicks[".back"], ArrowRight: clicks[".forward"],
    PageUp: () => time.step(-10), PageDown: () => time.step(10), Home: () => time.step(-Infinity), End: () => time.step(Infinity),
    "+": clicks[".in"], "=": clicks[".in"], "-": clicks[".out"], 0: clicks[".fit"],
  };
  const pans = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  find(".player").onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButton = event.target.tagName === "BUTTON" && [" ", "Enter"].includes(event.key);
    const action = event.shiftKey && pans[event.key] ? () => view.pan(...pans[event.key]) : keys[event.key];
    if (action || pressesButton) event.stopPropagation();
    if (!action || pressesButton) return;
    event.preventDefault();
    action();
  };
}

// projector returns a function that shows a frame. It lays patches on the canvas, from the
// last whole frame on, and changes the picture and the caption together.
function projector(film, find, host) {
  const canvas = find("canvas"), context = canvas.getContext("2d"), pre = find("pre");
  canvas.width = film.width;
  canvas.height = film.height;
  pre.style.minHeight = 1.3 * Math.max(...film.frames.map((f) => (f.text ?? "").split("\n").length)) + "em";
  const decode = (frame) => frame.png && new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = "data:image/png;base64," + frame.png;
  });
  let shown = -1, wanted, queue = Promise.resolve();
  async function catchUp() {
    const index = wanted, frame = film.frames[index], isText = "text" in frame;
    if (index === shown) return;
    let from = index;
    while (!isText && !film.frames[from].whole && from !== shown + 1) from--;
    const run = film.frames.slice(from, index + 1), images = await Promise.all(run.map(decode));
    run.forEach((patch, i) => {
      context.fillStyle = "#fff";
      if (patch.whole) context.fillRect(0, 0, film.width, film.height);
      if (images[i]) context.drawImage(images[i], patch.x ?? 0, patch.y ?? 0);
    });
    find(".screen").hidden = isText;
    pre.hidden = !isText;
    pre.textContent = frame.text ?? "";
    canvas.setAttribute("aria-label", frame.alt ?? "");
    find(".caption").textContent = frame.caption ?? "";
    find("input").setAttribute("aria-valuetext", frame.caption ?? String(index));
    host.dataset.frame = shown = index;
  }
  return (index) => {
    wanted = index;
    return (queue = queue.then(catchUp, catchUp));
  };
}

// transport steps, scrubs and plays.
function transport(film, find, show) {
  const slider = find("input"), last = film.frames.length - 1, speeds = [1, 2, 4, 0.25, 0.5];
  let speed = 0, playing = null;
  slider.max = last;
  const seek = (index) => show((slider.value = Math.max(0, Math.min(index, last))));
  function setPlaying(run) {
    playing = run;
    find(".play").setAttribute("aria-label", run ? "Pause" : "Play");
    find(".play path").setAttribute("d", run ? "M2 1h3v10H2zM7 1h3v10H7z" : "M2 0l10 6-10 6z");
    find(".caption").setAttribute("aria-live", run ? "off" : "polite");
  }
  async function toggle() {
    if (playing) return setPlaying(null);
    const run = {};
    setPlaying(run);
    let next = slider.valueAsNumber === last ? 0 : slider.valueAsNumber + 1;
    for (; playing === run && next < last && slider.isConnected; next++) {
      await Promise.all([seek(next), new Promise((done) => setTimeout(done, 1000 / film.rate / speeds[speed]))]);
    }
    if (playing === run) step(next - slider.valueAsNumber);
  }
  function step(by) {
    setPlaying(null);
    seek(slider.valueAsNumber + by);
  }
  function faster() {
    speed = (speed + 1) % speeds.length;
    find(".speed").textContent = speeds[speed] + "×";
  }
  slider.oninput = () => step(0);
  step(0);
  return { toggle, step, faster };
}
