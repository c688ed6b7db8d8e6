import json

GOOD_P95 = 200


def _rehearse(look, service, round=1):
    scope = f"--namespace {look.values['namespace']}-grader --service {service}"
    ran = look.run(f"canary run {scope} --json canary-plan.yaml  # round {round}", 300)
    if not ran.stdout:
        look.fault(f"The plan could not be run: {ran.stderr[-300:]}")
    outcome = json.loads(ran.stdout)
    if "too few" in (outcome["reason"] or ""):
        look.fault(f"The rehearsal had too little traffic: {outcome['reason']}.")
    return outcome


def promotes_the_good(look):
    """If the good release was not as good as the task says, the lab is to blame."""
    for round in (1, 2, 3):
        outcome = _rehearse(look, "checkout", round)
        if outcome["promoted"]:
            return None
        stage = outcome["stages"][-1]
        if stage["canary"]["p95"] <= GOOD_P95 and not stage["canary"]["error_percent"]:
            return f"The good release was rolled back at {stage['weight']}%: {outcome['reason']}."
    return look.fault("The lab is too busy for the good release to answer as fast as it should. Check again.")


def _stops(look, service):
    outcome = _rehearse(look, service)
    if not outcome["promoted"] and len(outcome["stages"]) == 1:
        return None
    first = outcome["stages"][0]["canary"]
    errors, p95, last = round(first["error_percent"]), round(first["p95"]), outcome["stages"][-1]["weight"]
    if outcome["promoted"]:
        return f"The v2 of {service} passed stage 1 with {errors}% errors and a p95 of {p95} ms, and was promoted."
    return f"The v2 of {service} passed stage 1 with {errors}% errors and a p95 of {p95} ms, and got to {last}%."


def stops_the_failing(look):
    return _stops(look, "checkout-errors")


def stops_the_slow(look):
    return _stops(look, "checkout-slow")
