// The text log, its last lines over the map, and the same news for a screen reader.

const LINES_KEPT = 200;
const TICKER_LINES = 3;
const TICKER_TIME = 5000;
const logs = document.querySelectorAll(".log");
const ticker = document.getElementById("ticker");
let tickerTimer;

function paragraphs(lines) {
  return lines.map(([tone, text], index) => {
    const line = Object.assign(document.createElement("p"), { className: tone, textContent: text });
    line.classList.toggle("first", index === 0);
    return line;
  });
}

function append(steps) {
  for (const log of logs) {
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    log.append(...steps.flatMap(paragraphs));
    if (!isAtEnd) continue;
    while (log.childElementCount > LINES_KEPT) log.firstElementChild.remove();
    log.scrollTop = log.scrollHeight;
  }
}

export function resetLog(steps) {
  for (const log of [...logs, ticker]) log.replaceChildren();
  append(steps);
}

export function addToLog(lines) {
  append([lines]);
  document.getElementById("news").textContent = lines.map(([, text]) => text).join(" ");
  ticker.replaceChildren(...paragraphs(lines.slice(-TICKER_LINES)));
  clearTimeout(tickerTimer);
  tickerTimer = setTimeout(() => ticker.replaceChildren(), TICKER_TIME);
}

// A log that was hidden could not follow the news.
const whenShown = new ResizeObserver((entries) => {
  for (const { target } of entries) target.scrollTop = target.scrollHeight;
});
for (const log of logs) whenShown.observe(log);
