// Sends every form and dropped file. Whatever goes wrong is shown in place, and what was typed stays.

const busy = document.getElementById("busy");
let busyTimer;

export function showBusy(text = busy.dataset.usual) {
  busy.textContent = text;
  // Most answers come at once, and a flash would only distract.
  busyTimer ??= setTimeout(() => (busy.hidden = false), 400);
}

function hideBusy() {
  clearTimeout(busyTimer);
  busyTimer = undefined;
  busy.hidden = true;
}

export function showProblems(element, problems) {
  hideBusy();
  element.querySelector(":scope > .problems")?.remove();
  if (!problems.length) return;
  const list = Object.assign(document.createElement("ul"), { className: "notice warning problems", role: "alert" });
  list.append(...problems.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  element.append(list);
  list.scrollIntoView({ block: "nearest" });
}

// Gives the server's answer, or one with `problems` if there is none.
export async function post(address, body) {
  let response;
  try {
    response = await fetch(address, { method: "POST", body });
  } catch {
    return { problems: [document.body.dataset.offline] };
  }
  return response.json().catch(() => ({ problems: [document.body.dataset.failed] }));
}

function ask(question, form, details = "") {
  const dialog = document.getElementById("question");
  document.getElementById("question-text").textContent = question;
  document.getElementById("question-details").textContent = details;
  const className = "harmless" in form.dataset ? "primary" : "danger";
  Object.assign(dialog.querySelector("[value=yes]"), { textContent: form.dataset.yes, className });
  dialog.returnValue = "";
  hideBusy();
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// A page may show the next one in its own place, and then says so.
export const navigation = { inPlace: async () => false };

// This and `send` return whether the browser is leaving the page.
async function goTo(address) {
  if (await navigation.inPlace(address)) {
    hideBusy();
    return false;
  }
  location.assign(address);
  return true;
}

async function send(form, submitter) {
  if (form.dataset.question && !(await ask(form.dataset.question, form))) return false;
  showBusy();
  await form.beforeSending?.();
  // A field may be called "action".
  const address = form.getAttribute("action");
  const body = new FormData(form, submitter);
  let answer = await post(address, body);
  if (answer.ask) {
    if (!(await ask(answer.ask, form, answer.details ?? ""))) return false;
    body.set("agreed", answer.agreed);
    answer = await post(address, body);
  }
  if (!answer.next) {
    showProblems(form, answer.problems ?? [document.body.dataset.failed]);
    return false;
  }
  form.dispatchEvent(new Event("stored"));
  return goTo(answer.next);
}

let isSending = false;
document.addEventListener("submit", async (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  isSending = await send(event.target, event.submitter);
});

async function filesOf(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  // A folder is read in batches, until an empty one comes.
  for (let batch; (batch = await new Promise((resolve) => reader.readEntries(resolve))).length; ) {
    for (const each of batch) files.push(...(await filesOf(each)));
  }
  return files;
}

// Recordings go one by one, so that each is stored at once. Texts go together, since their names pair as a set.
async function upload(zone, dropped) {
  const { audio, texts, suffixes, bytes, tooLarge, sending } = zone.dataset;
  const files = dropped.filter((file) => !/^(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(file.name));
  const isAudio = (file) => audio && suffixes.split(" ").some((suffix) => file.name.toLowerCase().endsWith(suffix));
  const requests = files.filter(isAudio).map((file) => [audio, [file]]);
  const others = files.filter((file) => !isAudio(file));
  if (others.length) requests.push([texts, others]);
  const size = (some) => some.reduce((sum, file) => sum + file.size, 0);
  const refused = requests.filter(([, some]) => size(some) > bytes || some.length > zone.dataset.files);
  if (refused.length) return showProblems(zone, refused.map(([, some]) => (some[1] ? tooLarge : `${some[0].name}: ${tooLarge}`)));
  if (isSending || !requests.length) return;
  isSending = true;
  let answer;
  for (const [index, [address, some]] of requests.entries()) {
    showBusy(`${sending} ${index + 1} / ${requests.length}`);
    const body = new FormData();
    for (const file of some) body.append("file", file, file.name);
    answer = await post(address, body);
    if (!answer.next) {
      isSending = false;
      return showProblems(zone, answer.problems);
    }
  }
  location.assign(answer.next);
}

const zone = document.querySelector("[data-drop]");
zone?.querySelector("input").addEventListener("change", ({ target }) => {
  upload(zone, [...target.files]);
  target.value = "";
});
// A file that misses the zone would make the browser leave the page.
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, async (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone?.classList.toggle("over", name === "dragover");
    if (zone && name === "drop") {
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      const found = items.map((item) => (item.webkitGetAsEntry() ? filesOf(item.webkitGetAsEntry()) : [item.getAsFile()]));
      upload(zone, (await Promise.all(found)).flat());
    }
  });
}

async function downloadSlowly(link) {
  showBusy();
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok) return showProblems(link.parentElement, [document.body.dataset[response ? "failed" : "offline"]]);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: link.dataset.slowDownload }).click();
  hideBusy();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href], button");
  if (!control) return;
  if (control.dataset.language) {
    document.cookie = `language=${control.dataset.language}; path=/; max-age=31536000; samesite=strict`;
    location.reload();
  } else if ("print" in control.dataset) {
    print();
  } else if (control.dataset.slowDownload) {
    event.preventDefault();
    if (busyTimer === undefined) downloadSlowly(control);
  } else if ("inPlace" in control.dataset) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    goTo(control.href).then((isLeaving) => (isSending = isLeaving));
  } else if (control.href && !control.hasAttribute("download") && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    showBusy();
  }
});

// Asks before the page is left while `hasUnsaved()`.
export function guardLeaving(hasUnsaved) {
  addEventListener("beforeunload", (event) => {
    if (!hasUnsaved()) return;
    event.preventDefault();
    hideBusy();
  });
}

addEventListener("pageshow", (event) => event.persisted && location.reload());

// The cookie holds the token by now, and an address is easily shown or passed on.
if (new URLSearchParams(location.search).has("token")) {
  const { base } = document.body.dataset;
  history.replaceState(null, "", location.pathname.startsWith(base) ? location.pathname : base + location.pathname);
}
