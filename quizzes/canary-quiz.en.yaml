format: 1
course: canary
title: "Quiz: canary releases"
competencies: [strategies, rolling-updates, services]
beyond_exam: true
questions:
  - id: rolling-update-is-blind
    kind: one
    prompt: >-
      A new version of `checkout` starts quickly and passes all its probes, but answers 500 to one payment in five. You
      release it with an ordinary rolling update. What does the Deployment do?
    options:
      - text: It replaces every old Pod, and reports success.
        correct: true
      - text: It pauses once the new Pods begin to answer 500.
        why: A Deployment never sees the replies that users get.
      - text: It rolls back when `progressDeadlineSeconds` runs out.
        why: The rollout is making progress. Even a missed deadline only sets a condition, and does not roll back.
      - text: It stops when `maxUnavailable` new Pods have failed requests.
        why: A Pod that is Ready counts as available, whatever it answers.
    explanation: >-
      A rolling update checks only the health of Pods. If the new Pods become Ready, it continues to the end. A canary
      release adds what is missing: a check of real replies, and a rule that stops the release.

  - id: replica-ratio
    kind: number
    prompt: >-
      There is no mesh. One Service selects the Pods of both `checkout-v1` and `checkout-v2`, and spreads connections
      evenly. `checkout-v1` has 20 replicas and must keep them. How many replicas does `checkout-v2` need to get 20% of
      the connections?
    answer: 5
    unit: replicas
    explanation: >-
      Without a mesh, a version's share is its share of all the ready Pods: 5 of 25 is 20%. Four replicas are 20% of the
      old version's count, but only 4 of 24, or about 17%, of the whole.

  - id: scale-the-canary
    kind: command
    prompt: >-
      You are running a canary by replica ratio, behind one Service. With `kubectl scale`, give Deployment `checkout-v2`
      in namespace `ckad-mesh` 3 replicas. Your current namespace is another one.
    commands:
      - kubectl scale deployment checkout-v2 --replicas=3 -n ckad-mesh
    explanation: >-
      `kubectl scale deployment checkout-v2 --replicas=3 -n ckad-mesh`. It is the Deployment that you scale. The Service
      has no replicas and no weights: it spreads connections over whichever ready Pods it selects.

  - id: share-is-not-pod-count
    kind: number
    prompt: >-
      In a mesh, subset `v1` has 9 ready Pods and subset `v2` has 1. The VirtualService gives `v1` the weight 70 and
      `v2` the weight 30. Of 2000 requests, how many should you expect `v2` to get?
    answer: 600
    unit: requests
    explanation: >-
      The weights choose the subset, and only then is a Pod chosen within it: 30% of 2000 is 600. The answer 200 comes
      from counting Pods, as a plain Service would. Note that the one `v2` Pod must be able to handle all 600.

  - id: rollback-needs-no-deploy
    kind: one
    prompt: >-
      A mesh splits `checkout` 75/25 between the subsets `v1` and `v2`, each a Deployment of its own. `v2` begins to
      fail requests. What is the quickest way to stop the harm?
    options:
      - text: Set the weights to 100 and 0.
        correct: true
      - text: Scale `checkout-v2` to zero.
        why: The route would still send a quarter of requests to `v2`, and all of those would now get 503.
      - text: Run `kubectl rollout undo` on `checkout-v2`.
        why: That needs an earlier revision and new Pods. The failures go on while you wait for them.
      - text: Scale `checkout-v1` up tenfold.
        why: In a mesh the Pod count does not set the share. `v2` would keep its 25%.
    explanation: >-
      A mesh separates traffic share from Pod count, so a rollback is a change of route and needs no deploy. The `v2`
      Pods stay as they are, for you to examine.

  - id: weights-are-relative
    kind: number
    prompt: >-
      On Istio 1.30, with no admission policy of your own, you apply a route that gives `v1` the weight 60 and `v2`
      the weight 20. It replaces a route that sent everything to `v1`. What percentage of requests does `v2` now get?
    answer: 25
    unit: "%"
    explanation: >-
      Weights are relative: 20 out of 60 + 20 is 25%, not 20%. Nor is it 0. You may read that weights must total 100,
      but Istio stopped refusing other totals in 1.15. A team that wants that rule must enforce it itself, for
      example with a ValidatingAdmissionPolicy.

  - id: small-sample
    kind: one
    prompt: >-
      You have applied a 90/10 split between `v1` and `v2`, and send 20 requests through the mesh. All 20 replies come
      from `v1`. What can you conclude?
    options:
      - text: Very little. A working split often gives this result, so send many more requests.
        correct: true
      - text: The split is not working, because 2 of the 20 must reach `v2`.
        why: >-
          Two is only the average. The proxy chooses at random for each request, and does not send every tenth to `v2`.
      - text: The client has been tied to `v1` by its first request.
        why: A weighted route remembers nothing about a client.
      - text: Subset `v2` has no Pods, so its share went to `v1`.
        why: There is no such fallback. Requests that are routed to an empty subset get 503.
    explanation: >-
      Each request is routed separately, at random. The chance that 20 in a row all go to `v1` is 0.9 to the power of
      20, or about 12%. It takes hundreds of requests to check a 10% share, and more to judge the canary's error rate.

  - id: testers-first
    kind: one
    prompt: >-
      Your testers must see the replies of `v2` in production, on every request they make. No customer's request may
      reach `v2` yet. Which routing fits?
    options:
      - text: A match on a header that the testers send
        correct: true
      - text: A weight of 1 for `v2`, and 99 for `v1`
        why: One customer request in a hundred would reach `v2`, and the testers would rarely reach it.
      - text: A mirror of all the requests to `v2`
        why: Mirrored replies are dropped, so nobody sees them. And customers' requests would be copied to `v2`.
      - text: A consistent hash on the testers' user ids
        why: A hash spreads users over Pods. You cannot choose which user gets which Pod.
    explanation: >-
      A header match chooses who gets the new version. A weight chooses how many requests do. A mirror tries it on real
      requests while nobody depends on its replies.

  - id: hidden-rule
    kind: output
    prompt: "Both subsets have ready Pods. Where do requests with the header `x-tester: internal` go?"
    output: |
      $ kubectl get virtualservice checkout -o yaml | yq .spec.http
      - route:
          - destination:
              host: checkout
              subset: v1
            weight: 90
          - destination:
              host: checkout
              subset: v2
            weight: 10
      - match:
          - headers:
              x-tester:
                exact: internal
        route:
          - destination:
              host: checkout
              subset: v2
    options:
      - text: About 90% to `v1` and 10% to `v2`, like all others
        correct: true
      - text: All to `v2`, because the more specific rule wins
        why: Istio does not rank rules by how specific they are. It tries them in the order written.
      - text: All to `v2`, because a later rule overrides an earlier one
        why: The first rule that matches is used, and the later ones are not looked at.
      - text: Nowhere, because the second rule gives no weight
        why: A single destination needs no weight. It would get everything, if its rule were ever reached.
    explanation: >-
      The first matching rule wins, and a rule with no `match` matches everything. The header rule is hidden behind it.
      Istio only warns of this and accepts the object. Move the header rule to the top.

  - id: order-the-rules
    kind: order
    prompt: >-
      Refunds must always stay on `v1`, even for testers. All other requests from testers go to `v2`. What remains is
      split 90/10. Put the VirtualService's rules in order, from the top.
    items:
      - "Path prefix `/refunds`: all to `v1`"
      - "Header `x-tester: internal`: all to `v2`"
      - "No match: 90 to `v1` and 10 to `v2`"
    explanation: >-
      The first rule that matches wins, so each exception stands above the rule that it overrides. With the testers'
      rule on top, a tester's refund would go to `v2`. The rule with no match comes last, since it hides all below
      it.

  - id: mirror-effects
    kind: several
    prompt: >-
      A route sends everything to `v1` and has a `mirror` to `v2`, with no percentage given. Both versions use the
      production database and the real mail server. What should you expect?
    options:
      - text: "`v2` gets a copy of every request."
        correct: true
        why: A mirror copies 100% unless you set a percentage.
      - text: A customer may get two confirmation emails for one order.
        correct: true
        why: Each version handles the order in full, and each sends its mail.
      - text: When `v2` answers 500, the customer still gets the reply of `v1`.
        correct: true
        why: The mirror's reply is dropped, whatever it is.
      - text: When `v1` answers 500, the customer gets the reply of `v2`.
        why: A mirror is not a fallback. Its replies never reach a client.
      - text: The mesh stops `v2` from writing to the database.
        why: The mesh drops only the reply. It knows nothing of what the request makes `v2` do.
    explanation: >-
      Mirrored replies are dropped, but side effects are real. Mirror only requests that change nothing, or give the
      mirrored version a database and a mail server of its own.

  - id: shadow-suffix
    kind: one
    prompt: >-
      To be safe under mirroring, `v2` skips the card charge when the request's Host ends in `-shadow`. That worked in a
      mesh with the suffix turned on. You now mirror to it on Istio 1.30 with default settings. What happens to a
      mirrored payment?
    options:
      - text: It is charged again, as the Host has no suffix.
        correct: true
      - text: It is skipped, as every mirrored Host has the suffix.
        why: That was the default up to Istio 1.27. Since 1.28 the suffix must be turned on.
      - text: It is not copied, as only GET requests are mirrored.
        why: A mirror copies every request that its rule matches, with method and body.
      - text: It is undone when the proxy drops the reply.
        why: Dropping a reply undoes nothing that the application has done.
    explanation: >-
      Many guides say that a mirrored request's Host ends in `-shadow`. Since Istio 1.28 it does not by default. Check
      what your own mesh sends before you rely on it.

  - id: flipping-users
    kind: number
    prompt: >-
      A route splits requests 80/20 between `v1` and `v2`, and nothing keeps a user on one version. Loading a page takes
      3 requests. What percentage of page loads get replies from **both** versions?
    answer: 48
    tolerance: 0.5
    unit: "%"
    explanation: >-
      All three go to `v1` with a chance of 0.8 × 0.8 × 0.8 = 51.2%, and all three to `v2` with 0.2 × 0.2 × 0.2 = 0.8%.
      The other 48% are mixed. You might think that 20% of users get `v2` and the rest never reach it. But the random
      choice is made for each request, not for each user.

  - id: hash-holds-a-pod
    kind: output
    prompt: >-
      The route splits 50/50 between `v1` and `v2`, which have three Pods each. The DestinationRule has a
      `consistentHash` on the header `x-user-id`. Each reply names its version and Pod. Why does user 42 still reach
      both versions?
    output: |
      $ kubectl exec client -- sh -c 'for i in $(seq 40); do curl -s -H "x-user-id: 42" checkout; done' > replies
      $ jq -r .pod replies | sort | uniq -c
           15 checkout-v1-7c5fd6bbdd-8jfhm
           25 checkout-v2-fcdd645b4-69lw4
    options:
      - text: The weights choose a subset first, and the hash picks a Pod in it.
        correct: true
      - text: The hash is not working, because more than one Pod has answered.
        why: It is working. Of the three Pods in each subset, this user always gets the same one.
      - text: The hash needs a cookie, since a header lasts for only one request.
        why: >-
          The same value always gives the same hash. With a hashed cookie, the user would switch between versions too.
      - text: Each `curl` opens a new connection, which is hashed again.
        why: The hash is of the header's value, which is the same on every connection.
    explanation: >-
      Consistent hashing is often said to keep a user on one version. It keeps a user on one Pod in each subset. The
      subset is chosen earlier, and still at random for every request.

  - id: what-pins
    kind: several
    prompt: >-
      Browsers keep cookies and always send `x-user-id`. Some users should get `v2`, and each user should stay on one
      version. No Pods come or go. Which set-ups achieve that?
    options:
      - text: Each side of the split sets a version cookie, and rules above the split match it.
        correct: true
        why: The first request is routed by weight. Every later one matches a cookie rule.
      - text: One destination covers the Pods of both versions, with a hash on `x-user-id`.
        correct: true
        why: >-
          There is no subset to choose, so the hash alone picks the Pod. The drawback is that Pod counts set the share.
      - text: Each side of the split sets a version cookie, and rules below the split match it.
        why: The split has no `match`, so it takes every request, and the cookie rules are never reached.
      - text: A weighted split over two subsets, each with its own hash on `x-user-id`.
        why: Each hash works only inside its subset, after the weights have chosen the version.
      - text: A weighted split over two subsets, with browsers that keep their connections open.
        why: The proxy routes each HTTP request separately, even on one connection.
    explanation: >-
      A user stays on a version only if the random choice by weight is not repeated. Either match on something that the
      user sends, before the split, or do not use weights at all.

  - id: release-order
    kind: order
    prompt: >-
      Only `v1` is running, behind a plain Service in a mesh. Put the steps of a canary release in order, so that no
      user meets `v2` before you intend it.
    items:
      - Define the subsets, and route everything to `v1`.
      - Deploy `v2`, and wait until it is Ready.
      - Give `v2` a weight of 10.
      - Watch `v2` for the stage's time, and check it against the criteria.
      - Give `v2` all the traffic.
      - After a waiting time, scale `v1` to zero.
    explanation: >-
      You might want to deploy first. But until a route says otherwise, the Service's traffic goes to every Pod that it
      selects, so `v2` would get a share as soon as it was Ready. The weight rises only after a stage has passed. `v1`
      is removed last, because you need it for a rollback.

  - id: only-slow
    kind: one
    prompt: |
      This plan is run. Through the whole first stage `v2` gives no 5xx reply. Its median reply takes 90 ms, and 95%
      of its replies come within 800 ms but only 80% within 300 ms. What happens?

      ```yaml
      service: checkout
      stable: v1
      canary: v2
      stages:
        - {weight: 10, observeSeconds: 120, maxErrorPercent: 1, maxP95Milliseconds: 300}
        - {weight: 50, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 300}
      rollback: {to: v1}
      cleanup: {deployment: checkout-v1, afterSeconds: 3600}
      ```
    options:
      - text: The stage fails, and `v1` gets all the traffic again.
        correct: true
      - text: The weight rises to 50, as only one criterion is missed.
        why: A stage must meet every criterion. One miss fails it.
      - text: The weight rises to 50, as the median is well within 300 ms.
        why: The limit is on the 95th percentile. The median hides the slow fifth of the replies.
      - text: The weight stays at 10 until the replies get faster.
        why: A failed stage leads to the rollback. Waiting would leave users on a release known to be bad.
    explanation: >-
      A release can be bad without a single error. This one fails the latency criterion, so the plan's `rollback`
      applies. A plan with only an error limit would have promoted it.

  - id: plan-duration
    kind: number
    prompt: |
      This plan is run to the end, with its clean-up, and every stage passes.

      ```yaml
      service: checkout
      stable: v1
      canary: v2
      stages:
        - {weight: 5, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 250}
        - {weight: 25, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 250}
        - {weight: 50, observeSeconds: 600, maxErrorPercent: 1, maxP95Milliseconds: 250}
      rollback: {to: v1}
      cleanup: {deployment: checkout-v1, afterSeconds: 1800}
      ```

      At the earliest, how many **minutes** after the start is `checkout-v1` scaled to zero?
    answer: 50
    unit: minutes
    explanation: >-
      The stages take at least 300 + 300 + 600 = 1200 seconds, and then `v2` is promoted. The old version is kept for
      1800 seconds more: 3000 seconds, or 50 minutes. It is not 30, because the wait counts from the promotion. Nor
      is it 20: losing its traffic and being removed are separate steps.

  - id: what-a-controller-adds
    kind: several
    prompt: >-
      Your team runs its Istio canaries by hand, and is about to adopt Flagger or Argo Rollouts. Which jobs can the
      controller take over?
    options:
      - text: Changing the route's weights from stage to stage
        correct: true
        why: It edits the VirtualService as you would.
      - text: Querying metrics, and rolling back when they miss a limit
        correct: true
        why: This is the gate, and it works when nobody is watching.
      - text: Deciding what error rate your users can accept
        why: It enforces the limits that you write. Without limits, it cannot judge a release.
      - text: Undoing what a failed canary wrote to the database
        why: A rollback moves traffic. It does not move data.
      - text: Carrying the requests, in place of the mesh's proxies
        why: The controller is not in the path of a request. It configures the mesh, which still does the routing.
    explanation: >-
      These controllers execute a plan: weights, waits, checks and a rollback. Writing a good plan, and a release that
      can be rolled back, is still your work.

  - id: no-healthy-upstream
    kind: output
    prompt: >-
      Since a 90/10 split was applied, about one request in ten gets 503 with the body `no healthy upstream`. The proxy
      logs the flag `UH`. What is wrong?
    output: |
      $ kubectl get destinationrule checkout -o yaml | yq .spec.subsets
      - labels:
          version: v1
        name: v1
      - labels:
          version: v2
        name: v2
      $ kubectl get pods -l app=checkout -L version
      NAME                           READY   STATUS    RESTARTS   AGE   VERSION
      checkout-v1-7c5fd6bbdd-87xfk   1/1     Running   0          5s    v1
      checkout-v2-5cdfdc8d84-8x8bm   1/1     Running   0          4s    2.0
    options:
      - text: No Pod has the label that subset `v2` selects.
        correct: true
      - text: The new application is itself answering 503.
        why: "`UH` means that the proxy had no Pod to try. The request never reached an application."
      - text: The new Pod is failing its readiness probe.
        why: That would also give `UH`, but the Pod shows 1/1.
      - text: The route names a subset that is not defined.
        why: An undefined subset gives 503 with the flag `NC` and an empty body.
    explanation: >-
      A subset selects Pods by label, not by its name or theirs. The new Pod has `version=2.0`, so subset `v2` is empty.
      Istio accepts such a rule, and does not pass an empty subset's share to the others.

  - id: list-the-subset
    kind: command
    prompt: >-
      Service `checkout` selects `app=checkout`, and its subset `v2` selects `version=v2`. Before you give the subset
      any weight, list exactly the Pods that have both labels. Use the current namespace and the default output.
    commands:
      - kubectl get pods -l app=checkout,version=v2
      - kubectl get pods -l 'app in (checkout),version in (v2)'
    exact_output: true
    explanation: >-
      `kubectl get pods -l app=checkout,version=v2`. The comma means "and". With `version=v2` alone, another
      application's Pods could make an empty subset look full. Giving `-l` twice does not help: the second replaces the
      first.

  - id: no-gate
    kind: one
    prompt: >-
      A script raises a canary's weight to 1, 5, 25 and 100, with ten minutes between the steps. It does nothing else.
      Last night it took a broken release all the way to 100. Which change would have prevented that?
    options:
      - text: Check the canary's errors at each step, and abort above a limit.
        correct: true
      - text: Begin at a tenth of the first weight, and add several more steps.
        why: Smaller steps reach 100 later, but nothing stops them from reaching it.
      - text: Wait a whole hour between the steps, so that faults have time to show.
        why: Time helps only if something looks at the result and can stop the release.
      - text: Check that the canary's Pods are Ready before each step.
        why: A rolling update does that much. A release can be Ready and still fail its requests.
    explanation: >-
      The abort rule matters more than the weight. A canary with no gate is only a slow way to release to everyone.

  - id: diluted-errors
    kind: number
    prompt: >-
      A canary has a weight of 5 out of 100, and fails 12% of the requests it gets. The stable version fails none. The
      gate watches the error rate of the **whole service**, and aborts above 1%. What error rate does it see?
    answer: 0.6
    tolerance: 0.01
    unit: "%"
    explanation: >-
      12% of 5% is 0.6%, so the gate lets this release through. It does not see 12%, because the many good replies of
      the stable version hide the canary's bad ones. Measure the canary's own replies.

  - id: no-way-back
    kind: one
    prompt: >-
      `v2` was promoted to 100, and Deployment `checkout-v1` was deleted at once. The DestinationRule still defines both
      subsets. An hour later `v2` shows a fault, and you apply the route that gives `v1` 100 and `v2` 0. What do users
      get?
    options:
      - text: A 503 for every request, until `v1` is deployed again
        correct: true
      - text: Replies from `v2`, as it is the only subset with Pods
        why: A destination with the weight 0 gets nothing, even when the other has no Pods.
      - text: Replies from `v2`, as Istio refuses a route to an empty subset
        why: Istio accepts the route. Only `istioctl analyze` would point the empty subset out.
      - text: Replies from `v1`, once the mesh has started its Pods
        why: A mesh routes to Pods. It does not create them.
    explanation: >-
      A change of route is a rollback only while the old version still runs. Here it turns a fault into an outage. That
      is why a plan says how long the old version is kept after the promotion.

  - id: apply-the-snapshot
    kind: command
    prompt: >-
      Your working directory has one file for each stage of VirtualService `checkout`: `vs-baseline.yaml` (100 to `v1`),
      `vs-90-10.yaml` and `vs-50-50.yaml`. The 50/50 stage is live in the current namespace, and `v2` is failing. Use
      one of the files to take all traffic away from `v2`.
    commands:
      - kubectl apply -f vs-baseline.yaml
      - kubectl replace -f vs-baseline.yaml
    explanation: >-
      `kubectl apply -f vs-baseline.yaml`. With a file for each stage, a rollback is one command and no editing. Do not
      delete the VirtualService: with no route, traffic goes to all the Service's Pods, including those of `v2`. And
      `kubectl rollout undo` does not work on a VirtualService, which keeps no history.
