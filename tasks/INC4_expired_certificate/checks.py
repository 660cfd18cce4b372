from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once


def expect_binding(work: Work, p: Params, site: int, label: str | None, *chain: str) -> None:
    """The site serves the certificate that the generator labelled so, or needs a new one."""
    want = {"cert": p.serial[label], "chain": chain or ["towpath-2"]} if label else "reissue"
    expect_equal(bindings(work, p)[p.hosts[site]], want, p.hosts[site])


@once
def bindings(work: Work, p: Params) -> Any:
    return work.load("bindings.yaml")


@goal
def the_expired_intermediate_is_replaced(work: Work, p: Params) -> None:
    expect_binding(work, p, 0, "only")


@goal
def the_preferred_of_several_certificates_is_served(work: Work, p: Params) -> None:
    expect_binding(work, p, 1, p.prefer)


@goal
def wildcards_are_served_only_where_allowed(work: Work, p: Params) -> None:
    expect_binding(work, p, 2, "public" if p.wildcards == "allowed" else None)
    expect_binding(work, p, 3, None if p.wildcards == "banned" else "works")


@goal
def certificates_near_their_end_follow_the_policy(work: Work, p: Params) -> None:
    expect_binding(work, p, 4, "short_leaf" if p.margin == "none" else None)
    expect_binding(work, p, 5, None if p.margin == "whole_chain" else "short_chain", "aqueduct-1")


@goal
def just_the_tainted_certificates_are_avoided(work: Work, p: Params) -> None:
    for site, label in ((6, "same_key"), (7, "same_order")):
        expect_binding(work, p, site, None if p.tainted == label else label)


@goal
def the_right_cross_signed_chain_is_served(work: Work, p: Params) -> None:
    chain = {
        "shortest": ["summit-1"],
        "oldest_root": ["summit-2", "feeder-1"],
        "longest_lived": ["summit-2", "feeder-2"],
    }[p.path]
    expect_binding(work, p, 8, "crossed", *chain)


@guard
def the_healthy_site_and_the_inventory_are_untouched(work: Work, p: Params) -> None:
    want = {"cert": p.serial["healthy"], "chain": ["towpath-2"]}
    expect_equal(bindings(work, p)[f"www.{p.zone}"], want, "the site that worked")
    names = "sites", "certificates", "revoked", "authorities"
    work.expect_unchanged(*[f"inventory/{name}.yaml" for name in names])
