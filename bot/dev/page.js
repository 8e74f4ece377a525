
// Appended to the preview's app.js. The page drops whatever is done while its last action is still on the way,
// so presses, commands and changes of player are queued, and replayed when it is ready for one.
{
  const queue = [];
  const pressed = (event) => event.target.closest?.("button.component-button[data-control-key]:not(:disabled)");
  document.addEventListener("pointerdown", (event) => {
    const button = pressed(event);
    // On the way down, since a redraw before the pointer comes up would lose the click.
    // The key holds the id that was pressed, which is sent even if its button is gone by then.
    const control_key = button?.dataset.controlKey;
    if (button && event.button === 0) queue.push(() => dispatch("click", { control_key }));
  }, true);
  document.addEventListener("click", (event) => {
    // A keyboard's click has no pointer before it, so it goes through.
    if (event.isTrusted && event.detail > 0 && pressed(event)) event.stopImmediatePropagation();
  }, true);
  document.addEventListener("change", (event) => {
    if (event.target !== ui.viewer) return;
    event.stopImmediatePropagation();
    const viewer_id = ui.viewer.value;
    queue.push(() => dispatch("viewer", { viewer_id }));
  }, true);
  document.addEventListener("submit", (event) => {
    if (event.target.id !== "channel-composer" || !actions.admissionBlocked()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    queue.push(() => document.querySelector("#channel-composer").requestSubmit());
  }, true);
  setInterval(() => {
    if (queue.length && !actions.admissionBlocked()) queue.shift()();
    // For tests to wait on: whose page this is, once it has nothing more to send.
    document.body.dataset.readyFor = queue.length || actions.admissionBlocked() ? "" : state.viewerId;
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
