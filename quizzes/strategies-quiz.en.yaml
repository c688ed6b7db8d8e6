format: 1
course: strategies
title: "Quiz: deployment strategies"
competencies: [strategies]
questions:
  - id: canary-replicas
    kind: number
    prompt: >-
      A stable Deployment has 9 replicas, and must keep them all. How many replicas does a canary behind the same
      Service need, to get 25% of the requests?
    answer: 3
    unit: replicas
    explanation: >-
      The share is the canary's Pods divided by all the Pods, and 3 of 12 is 25%. A common mistake is to take 25% of the
      stable Pods only.

  - id: who-answers
    kind: output
    prompt: Every Pod listens on the Service's target port. What share of new connections goes to the canary?
    output: |
      $ kubectl get service shop -o jsonpath='{.spec.selector}{"\n"}'
      {"app":"shop"}
      $ kubectl get pods -L app,track
      NAME                           READY   STATUS    RESTARTS   AGE   APP           TRACK
      shop-canary-95c666d47-z8vn8    1/1     Running   0          2s    shop-canary   canary
      shop-stable-5cd4bf9ff7-kq4wt   1/1     Running   0          5s    shop          stable
      shop-stable-5cd4bf9ff7-n6mxp   1/1     Running   0          5s    shop          stable
      shop-stable-5cd4bf9ff7-w8vjk   1/1     Running   0          5s    shop          stable
    options:
      - text: None, because the Service does not select its Pod.
        correct: true
      - text: A quarter, because it has one of the four Ready Pods.
        why: Only Pods that match the selector count, and `shop-canary` is not `shop`.
      - text: A half, because it is one of two Deployments.
        why: A Service does not look at Deployments. It chooses among Pods.
      - text: All, because the Service prefers the newest Pods.
        why: The age of a Pod does not matter to a Service.
    explanation: >-
      A label's value must match exactly. `kubectl create deployment shop-canary` gives its Pods `app=shop-canary`, so
      the Service does not select them.

  - id: scale-the-stable
    kind: command
    prompt: >-
      Deployments `web-stable` and `web-canary`, in the current namespace, are behind one Service. The canary has 2
      replicas. Scale `web-stable` so that the canary gets 20% of the requests.
    commands:
      - kubectl scale deployment web-stable --replicas=8
    explanation: >-
      `kubectl scale deployment web-stable --replicas=8`. Two Pods are 20% of ten, which leaves eight for the stable
      version.

  - id: blue-green-order
    kind: order
    prompt: >-
      Put the steps of a blue/green release in order. No request may fail, and you want to be able to switch back for as
      long as possible.
    items:
      - Create the green Deployment.
      - Wait for its Pods to be Ready, and test them.
      - Change the Service's selector to green.
      - Watch green under real traffic.
      - Scale the blue Deployment to 0.
    explanation: >-
      Green must be able to answer before the Service selects it. Blue is scaled down last, because you can switch back
      at once only while its Pods still run.

  - id: recreate-refused
    kind: output
    prompt: What must you add to this patch, so that it is accepted?
    output: |
      $ kubectl patch deployment ledger -p '{"spec": {"strategy": {"type": "Recreate"}}}'
      The Deployment "ledger" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
    options:
      - text: '`"rollingUpdate": null` beside the type'
        correct: true
      - text: '`"rollingUpdate": {"maxSurge": 0}` beside the type'
        why: With `Recreate`, the block is not allowed at all, whatever it contains.
      - text: '`"replicas": 0` beside the strategy'
        why: You can change the strategy while Pods run. The error is about a field.
      - text: '`"paused": true` beside the strategy'
        why: Pausing only stops rollouts. The Deployment would still be invalid.
    explanation: >-
      The API server added `rollingUpdate` when the Deployment was created, and a patch keeps the fields that it does
      not mention. `null` removes the field.

  - id: both-versions-serve
    kind: several
    prompt: In which of these cases do both old and new Pods normally get new connections for a while?
    options:
      - text: A rolling update of a Deployment with four replicas
        correct: true
        why: New Pods join the Service before the last old ones leave.
      - text: A canary Deployment behind the stable one's Service
        correct: true
        why: The purpose of a canary is to get a share of the requests.
      - text: An update of a Deployment whose strategy is `Recreate`
        why: Every old Pod has gone before a new one is created.
      - text: A green Deployment that waits while the Service selects blue
        why: Both run, but the Service sends green nothing.
    explanation: >-
      With a rolling update or a canary, both versions must be able to serve at the same time. With blue/green, both
      run, but only one gets requests. Only `Recreate` keeps them from running at the same time.

  - id: port-forward-sample
    kind: one
    prompt: >-
      A Service has three stable Pods and one canary, all Ready. You run `kubectl port-forward service/shop 8080:80` and
      send 200 requests through it. The stable version answers them all. Why?
    options:
      - text: "`port-forward` sends everything to one Pod, which it chooses when it starts."
        correct: true
      - text: A canary gets requests only when the other Pods are busy.
        why: A Service does not measure load. Each connection goes to any Ready endpoint.
      - text: The Service keeps each client on one Pod by default.
        why: "`sessionAffinity` is `None` unless you set it."
      - text: A sample of 200 is too small to include the canary.
        why: You would expect about 50 of them from the canary.
    explanation: >-
      `port-forward` uses the Service only to find a Pod. To see the split, send requests to the Service's own address,
      each on a new connection.
