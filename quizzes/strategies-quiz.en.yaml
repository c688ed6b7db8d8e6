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
      The share is the canary's pods divided by all the pods, and 3 of 12 is 25%. Taking 25% of the stable count is the
      usual slip.

  - id: who-answers
    kind: output
    prompt: Every pod listens on the Service's target port. What share of new connections goes to the canary?
    output: |
      $ kubectl get service shop -o jsonpath='{.spec.selector}'
      {"app":"shop"}
      $ kubectl get pods -L app,track
      NAME                           READY   STATUS    RESTARTS   AGE   APP           TRACK
      shop-canary-6b7f9c5d44-q8m2x   1/1     Running   0          2m    shop-canary   canary
      shop-stable-59d8c7b6f5-4kz7n   1/1     Running   0          3h    shop          stable
      shop-stable-59d8c7b6f5-j2w9c   1/1     Running   0          3h    shop          stable
      shop-stable-59d8c7b6f5-v6t4r   1/1     Running   0          3h    shop          stable
    options:
      - text: None, as the Service does not select its pod.
        correct: true
      - text: A quarter, as it has one of the four Ready pods.
        why: Only pods that match the selector count, and `shop-canary` is not `shop`.
      - text: A half, as it is one of two Deployments.
        why: A Service knows nothing of Deployments. It chooses among pods.
      - text: All, as the Service prefers the newest pods.
        why: The age of a pod plays no part.
    explanation: >-
      A label's value must match exactly. `kubectl create deployment shop-canary` gives its pods `app=shop-canary`,
      which leaves them outside the Service.

  - id: scale-the-stable
    kind: command
    prompt: >-
      Deployments `web-stable` and `web-canary`, in the current namespace, are behind one Service. The canary has 2
      replicas. Scale `web-stable` so that the canary gets 20% of the requests.
    commands:
      - kubectl scale deployment web-stable --replicas=8
    explanation: Two pods are 20% of ten, which leaves eight for the stable version.

  - id: blue-green-order
    kind: order
    prompt: Put a blue/green release in the order that loses no request and keeps the way back open for longest.
    items:
      - Create the green Deployment.
      - Wait for its pods to be Ready, and test them.
      - Change the Service's selector to green.
      - Watch green under real traffic.
      - Scale the blue Deployment to 0.
    explanation: >-
      Green must be able to answer before the Service points at it. Blue goes last, because going back is instant only
      while its pods still run.

  - id: recreate-refused
    kind: output
    prompt: What does this patch need, to be accepted?
    output: |
      $ kubectl patch deployment ledger -p '{"spec": {"strategy": {"type": "Recreate"}}}'
      The Deployment "ledger" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
    options:
      - text: '`"rollingUpdate": null` beside the type'
        correct: true
      - text: '`"rollingUpdate": {"maxSurge": 0}` beside the type'
        why: The block may not be there at all, whatever it holds.
      - text: '`"replicas": 0` beside the strategy'
        why: The strategy can be changed while pods run. The complaint is about a field.
      - text: '`"paused": true` beside the strategy'
        why: Pausing holds rollouts back, and makes no difference to validation.
    explanation: >-
      The API filled in `rollingUpdate` when the Deployment was created, and a patch keeps what it does not mention.
      `null` removes the field.

  - id: both-versions-serve
    kind: several
    prompt: In which of these do old and new pods normally both take new connections for a while?
    options:
      - text: A rolling update of a Deployment with four replicas
        correct: true
        why: New pods join the Service before the last old ones leave.
      - text: A canary Deployment behind the stable one's Service
        correct: true
        why: Sharing the requests is its purpose.
      - text: An update of a Deployment whose strategy is `Recreate`
        why: Every old pod has gone before a new one is created.
      - text: A green Deployment that waits while the Service selects blue
        why: Both run, but the Service sends green nothing.
    explanation: >-
      Rolling updates and canaries need versions that can serve side by side. Blue/green keeps their traffic apart,
      and only `Recreate` keeps them from running at the same time.

  - id: port-forward-sample
    kind: one
    prompt: >-
      A Service has three stable pods and one canary, all Ready. You run `kubectl port-forward service/shop 8080:80`
      and send 200 requests through it. The stable version answers them all. Why?
    options:
      - text: The forward goes to one pod, chosen when it starts.
        correct: true
      - text: A canary gets requests only when the other pods are busy.
        why: A Service does not measure load. Each connection goes to any Ready endpoint.
      - text: The Service keeps each client on one pod by default.
        why: "`sessionAffinity` is `None` unless you set it."
      - text: A sample of 200 is too small to include the canary.
        why: You would expect about 50 of them from the canary.
    explanation: >-
      `port-forward` uses the Service only to find a pod. To see the split, send requests to the Service's own address,
      each on a new connection.
