// lens zooms and pans, by making the canvas wider than the screen and scrolling it.
function lens(film, screen, canvas) {
  const natural = film.width / film.density;
  screen.style.width = `min(${natural}px, ${(70 * film.width) / film.height}vh)`;
  screen.style.aspectRatio = `${film.width} / ${film.height}`;
  let scale = 1, grip = null;
  function zoom(factor, x = screen.clientWidth / 2, y = screen.clientHeight / 2) {
    const before = canvas.offsetWidth, left = screen.scrollLeft + x, top = screen.scrollTop + y;
    scale = Math.max(1, Math.min(scale * factor, 32));
    screen.classList.toggle("zoomed", scale > 1);
    canvas.style.width = 100 * scale + "%";
    canvas.style.imageRendering = canvas.offsetWidth > 1.5 * film.width ? "pixelated" : "auto";
    const growth = canvas.offsetWidth / before;
    screen.scrollTo(left * growth - x, top * growth - y);
  }
  function zoomAt(event, factor) {
    const box = screen.getBoundingClientRect();
    event.preventDefault();
    zoom(factor, event.clientX - box.left, event.clientY - box.top);
  }
  screen.tabIndex = -1;
  screen.ondblclick = (event) => zoomAt(event, event.shiftKey ? 0.5 : 2);
  // A plain wheel still scrolls the page. A pinch on a trackpad arrives with ctrlKey.
  screen.addEventListener("wheel", (event) => event.ctrlKey && zoomAt(event, 2 ** (-event.deltaY / 150)), { passive: false });
  canvas.onpointerdown = (event) => {
    grip = { x: screen.scrollLeft + event.clientX, y: screen.scrollTop + event.clientY };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => grip && screen.scrollTo(grip.x - event.clientX, grip.y - event.clientY);
  canvas.onlostpointercapture = () => (grip = null);
  return { zoom, pan: (x, y) => screen.scrollBy((x * screen.clientWidth) / 4, (y * screen.clientHeight) / 4) };
}
