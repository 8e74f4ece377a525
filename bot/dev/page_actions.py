"""Changes to what SimCord's page does with a press or a typed line, so that it does what Discord would."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

from simcord.preview import _action_plans, _actions, _component_projection, _snapshot

from bot.dev.adapter import World
from bot.dev.typed_commands import MISTAKES, read_command

_MESSAGES_SHOWN = 8
"""The page draws every message anew at each press. Older ones are a scroll away."""


def _control_key(scope: str, component: Mapping[str, Any], path: str) -> str | None:
    """SimCord names a control by its place, which would aim a late press at whatever stands there now."""
    return f"{scope}:component:{component['custom_id']}" if "custom_id" in component else None


def _component_key(component: Mapping[str, Any], path: str, message_id: int) -> str | None:
    return _control_key(f"message:{message_id}", component, path)


def _plan_press(world: World, preview: Any, page: Any, kind: str, body: Any, player: Any, message: Any) -> Any:
    if kind != "click":
        return _action_plans._prepare_component_action(preview, page, kind, body, player, message)
    custom_id = str(body.get("control_key")).partition(":component:")[2]

    def press(action: Any, cursor: int) -> Any:
        return preview._run_interaction_action(page, action, cursor, world.press(player, message, custom_id))

    return press


def _plan_line(world: World, preview: Any, page: Any, body: Any) -> Any:
    """A line that is typed out in full, such as `/explore party:True`, runs as the command."""
    line = str(body.get("content")).strip()
    if not line.startswith("/"):
        return _action_plans._prepare_send_action(preview, page, body)

    async def run(action: Any, cursor: int) -> Any:
        try:
            command, options = read_command(world, line)
            await page.viewer.slash(world.channel, command, **options)
        except MISTAKES as mistake:
            world.announce(f"Not sent: {mistake}")
        finished = preview._finish_action(page, action, "settled", cursor)
        preview._publish_message_pages()
        return finished

    return run


def _latest_window(usual: Callable[[Any, Any], Any], page: Any, visible: Any) -> Any:
    """SimCord would open on the messages well before the one in focus. Only scrolling back should leave the newest."""
    if page.window_end_id == page.target_id:
        page.window_end_id = None
    return usual(page, visible)


@contextmanager
def acting_like_discord(world: World) -> Iterator[None]:
    """Hold the changes while a page is served."""
    changes = [
        (_component_projection, "_control_key", _control_key),
        (_action_plans, "_component_key", _component_key),
        (_actions, "_prepare_component_action", partial(_plan_press, world)),
        (_actions, "_prepare_send_action", partial(_plan_line, world)),
        (_snapshot, "HISTORY_WINDOW_SIZE", _MESSAGES_SHOWN),
        (_snapshot, "_history_window", partial(_latest_window, _snapshot._history_window)),
        (_action_plans, "HISTORY_WINDOW_SIZE", _MESSAGES_SHOWN),
        (_action_plans, "HISTORY_STEP", _MESSAGES_SHOWN // 2),
    ]
    with ExitStack() as patches:
        for module, name, replacement in changes:
            patches.enter_context(patch.object(module, name, replacement))
        yield
