import asyncio

from labapp.web import concurrency_limit


async def begun(requests, count):
    """The paths of the pages that are under way once `count` have begun, while none can finish."""
    started, may_finish, enough = [], asyncio.Event(), asyncio.Event()

    async def page(scope, receive, send):
        started.append(scope["path"])
        if len(started) == count:
            enough.set()
        await may_finish.wait()

    app = concurrency_limit.ConcurrencyLimitMiddleware(page)
    asked = asyncio.gather(*(app({"method": method, "path": path}, None, None) for method, path in requests))
    await asyncio.wait_for(enough.wait(), 60)
    so_far = list(started)
    may_finish.set()
    await asked
    assert len(started) == len(requests)
    return so_far


def test_pages_take_turns_and_a_reader_does_not_wait_behind_panels_or_writers(monkeypatch):
    monkeypatch.setattr(concurrency_limit, "TURN_SECONDS", 3600)
    requests = [("GET", "/a/cluster")] * 5 + [("POST", "/save")] * 5 + [("GET", "/")]
    assert asyncio.run(begun(requests, 5)) == ["/a/cluster", "/a/cluster", "/save", "/save", "/"]


def test_pages_that_hang_give_up_their_turn():
    assert len(asyncio.run(begun([("GET", "/")] * 5, 5))) == 5
