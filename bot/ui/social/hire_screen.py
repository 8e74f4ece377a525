"""Companions for hire."""

from bot.catalog.schema.world import MAX_PARTY
from bot.game.companions import Candidate, HireView
from bot.game.records.profile import CompanionJob
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small, spaced
from bot.ui.paging import pager
from bot.ui.screen import Menu, Option, Row, Screen, Style
from bot.ui.translator import Translator

_NAMED = 4
"""The menu has the rest."""


def _job_line(tr: Translator, job: CompanionJob) -> str:
    zone = tr.name(f"zones.{job.zone}") if job.zone in tr.pack.zones else "?"
    deeds = tr("hire.job", zone=zone, count=job.wins, damage=tr.formats.short(job.damage), combos=job.combos)
    return dotted(deeds, tr("spoil.gold", change=tr.formats.signed(job.fee)) if job.fee else "")


def _about(tr: Translator, candidate: Candidate) -> str:
    hero = candidate.hero
    source = "" if candidate.owner_id else tr("hire.mercenary")
    return dotted(
        tr.name(f"classes.{hero.kind}"), tr("town.level", level=hero.level), tr(f"stance.{candidate.stance}"), source
    )


def hire_screen(tr: Translator, view: HireView) -> Screen:
    """`/hire`."""
    listed = []
    options = []
    for candidate in view.candidates:
        hero = candidate.hero
        icon = tr.pack.classes[hero.kind].icon
        is_hired = candidate.ref in view.hired
        line = spaced("✅" * is_hired, icon, f"**{tr.hero_name(hero.name)}**")
        story = tr.text(f"mercenaries.{candidate.ref}") if is_hired and not candidate.owner_id else ""
        listed += [line, small(dotted(_about(tr, candidate), story))]
        options.append(Option(tr.plain_name(hero.name), candidate.ref, _about(tr, candidate), icon, is_hired))
    head = [heading(tr("button.hire")), tr("hire.intro")]
    offered = tr("hire.offered", name=tr.hero_name(view.offered.name)) if view.offered else ""
    terms = small(tr("hire.terms", gold=view.fee, count=tr.pack.rules.life.paid_hires))
    own = [*(_job_line(tr, job) for job in view.jobs), offered, terms]
    is_ready = any(option.chosen for option in options)
    ways_out = [tr.button("explore", "explore", style=Style.MAIN), tr.button("fight", "fight")] if is_ready else []
    label = "withdraw_hero" if view.offered else "offer_hero"
    buttons = [
        tr.button(label, "lend", view.hero_stamp, not view.offered, disabled=not view.in_server),
        tr.button("orders", "orders", 0),
        frame.back_button(tr),
    ]
    menu = Menu(tr("hire.choose"), "hired", options, least=0, most=MAX_PARTY - 1)
    more = tr("hire.more", count=len(options) - _NAMED) if len(options) > _NAMED else ""
    rows: list[Row] = [menu, pager(view.page, view.pages, "hire"), ways_out, buttons]
    return Screen([head, [*listed[: 2 * _NAMED], small(more)], own], rows)
