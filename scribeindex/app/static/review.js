// The review's keys, the reviewer's name, and the sentence that plays with each finding.
import { navigation } from "./forms.js";
import { audio, jump, playPart } from "./player.js";

const name = document.getElementById("name");
name?.addEventListener("input", () => {
  document.cookie = `reviewer=${encodeURIComponent(name.value)}; path=${document.body.dataset.base}; samesite=strict`;
});

function playSentence() {
  if (!audio) return;
  const [address, hint] = [audio.dataset.moment, document.getElementById("estimated")];
  const moment = fetch(address).then((response) => (response.ok ? response.json() : null), () => null);
  // The reviewer may be at the next finding by the time that the answer comes.
  const play = () => moment.then((found) => found && audio.dataset.moment === address && playPart(found));
  document.getElementById("listen").onclick = () => (audio.paused ? play() : audio.pause());
  moment.then((found) => (hint.hidden = !found?.is_estimated));
  play();
}

// The next finding takes this one's place, which is quicker than a new page, and keeps the recording loaded.
async function showFinding(address) {
  const response = await fetch(address);
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const player = main?.querySelector("#audio");
  if (!main?.querySelector(".answers") || !player !== !audio) return false;
  if (audio) {
    audio.pause();
    if (audio.getAttribute("src") !== player.getAttribute("src")) audio.src = player.getAttribute("src");
    audio.dataset.moment = player.dataset.moment;
    player.removeAttribute("src");
  }
  document.querySelector("main").replaceChildren(...main.childNodes);
  player?.replaceWith(audio);
  document.querySelector("h1").focus({ preventScroll: true });
  history.replaceState(null, "", response.url);
  playSentence();
  return true;
}

if (document.querySelector(".answers")) {
  navigation.inPlace = (address) => showFinding(address).catch(() => false);
  playSentence();
}

// The second click of a double click would decide the finding that has just appeared.
document.addEventListener("click", (event) => event.detail > 1 && event.target.closest("form") && event.preventDefault());

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input")) {
    if (!event.target.dataset.key || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    return event.target.blur();
  }
  if (event.key === " " && event.target.matches("button, summary, audio")) return;
  if (audio && [",", "."].includes(event.key)) return jump(event.key === "," ? -5 : 5);
  const isPressed = (control) => control.dataset.key.toLowerCase() === event.key.toLowerCase();
  const control = [...document.querySelectorAll("[data-key]")].find(isPressed);
  if (!control) return;
  event.preventDefault();
  // A key that is held down must not decide one finding after another.
  if (!event.repeat) control.matches("input") ? control.focus() : control.click();
});
