// Beside a time of the hall's, the same moment in the reader's zone, if that is another.

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

function showOwnTimes() {
  for (const line of document.querySelectorAll(".own-time")) {
    const moment = new Date(line.dataset.at);
    if (-moment.getTimezoneOffset() === Number(line.dataset.offset)) continue;
    line.textContent = line.dataset.text.replace("{time}", format.format(moment));
  }
}

showOwnTimes();
document.addEventListener("htmx:afterSettle", showOwnTimes);
