// Tells a browser older than iOS 15.4 or Chromium 100 why the games may not work. It keeps to the syntax of ES5.

function isNewEnough() {
  try {
    return (
      "noModule" in document.createElement("script") &&
      HTMLDialogElement.prototype.showModal &&
      Array.prototype.at &&
      Array.prototype.findLastIndex &&
      Element.prototype.replaceChildren &&
      ResizeObserver &&
      structuredClone &&
      AbortSignal.prototype.throwIfAborted // came with exactly those two versions
    );
  } catch (_missing) {
    return false;
  }
}

function addText(parent, tag, text, language) {
  parent.appendChild(document.createElement(tag)).appendChild(document.createTextNode(text));
  parent.lastChild.lang = language;
}

function closeNote() {
  document.body.removeChild(document.querySelector(".too-old"));
}

function showNote(note, texts) {
  note.className = "too-old";
  note.setAttribute("role", "alert");
  addText(note, "p", texts.en, "en");
  addText(note, "p", texts.zh, "zh-Hans");
  addText(note, "button", texts.close, "");
  note.lastChild.onclick = closeNote;
  document.body.insertBefore(note, document.body.firstChild);
}

if (!isNewEnough()) showNote(document.createElement("div"), document.getElementById("too-old").dataset);
