
// Appended to the preview's app.js. The page redraws between a pointer's down and up, which would lose the
// click, so presses are queued on the way down and replayed when the page is ready for one.
{
  const queue = [];
  const pressed = (event) => event.target.closest?.("button.component-button[data-control-key]:not(:disabled)");
  document.addEventListener("pointerdown", (event) => {
    const button = pressed(event);
    if (button && event.button === 0) queue.push(button.dataset.controlKey);
  }, true);
  document.addEventListener("click", (event) => {
    // A keyboard's click has no pointer before it, so it goes through.
    if (event.isTrusted && event.detail > 0 && pressed(event)) event.stopImmediatePropagation();
  }, true);
  setInterval(() => {
    if (!queue.length || actions.admissionBlocked()) return;
    // The key holds the id that was pressed, which is sent even if its button is gone by now.
    dispatch("click", { control_key: queue.shift() });
  }, 15);

  // On Discord, Enter sends a command that needs no more. Here it would add the first optional option.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches?.(".command-chip")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    document.querySelector("#channel-composer").requestSubmit();
  }, true);

  const relative = new Intl.RelativeTimeFormat("LOCALE");
  setInterval(() => {
    for (const time of document.querySelectorAll("time.discord-timestamp")) {
      const seconds = Math.round((Date.parse(time.dateTime) - Date.now()) / 1000);
      if (seconds >= 0 && seconds < 120) time.textContent = relative.format(seconds, "second");
    }
  }, 250);
}
