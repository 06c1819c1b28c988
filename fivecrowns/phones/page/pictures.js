// A picture is hidden until it has come, so that neither the last card nor a broken icon shows in its place.

const RETRY = 1500; // This is in milliseconds.

export function makePicture() {
  const picture = new Image();
  picture.alt = "";
  picture.draggable = false;
  picture.addEventListener("load", () => picture.classList.add("loaded"));
  picture.addEventListener("error", () => setTimeout(() => fetchAgain(picture), RETRY));
  return picture;
}

/**
 * @param {HTMLElement} element
 * @param {string} path An empty path shows no picture.
 */
export function showPicture(element, path) {
  const picture = /** @type {HTMLImageElement} */ (element);
  if (path === (picture.dataset.path ?? "")) return;
  picture.dataset.path = path;
  if (path) picture.src = path;
  else picture.removeAttribute("src");
  picture.classList.toggle("loaded", Boolean(path) && picture.complete && picture.naturalWidth > 0);
}

/**
 * A new query keeps the browser from answering with the failure that it remembers.
 * @param {HTMLImageElement} picture
 */
function fetchAgain(picture) {
  const { path } = picture.dataset;
  if (path && picture.isConnected && !picture.classList.contains("loaded"))
    picture.src = `${path}?${Date.now()}`;
}
