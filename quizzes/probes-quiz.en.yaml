format: 1
course: probes
title: "Quiz: probes and observability"
competencies: [probes, monitoring, logs, debugging]
questions:
  - id: running-not-ready
    kind: output
    prompt: >-
      These three Pods are behind a Service. Their only probe is a readiness probe with the default timing. What happens
      to the Pod that is not Ready if its probe keeps failing?
    output: |
      $ kubectl get pods -l app=shop
      NAME                    READY   STATUS    RESTARTS   AGE
      shop-5bfbd7679d-k7b7k   0/1     Running   0          37s
      shop-5bfbd7679d-l7qhw   1/1     Running   0          37s
      shop-5bfbd7679d-lmnjn   1/1     Running   0          37s
      $ kubectl get events -o custom-columns=MESSAGE:.message | grep -m1 statuscode
      Readiness probe failed: HTTP probe failed with statuscode: 503
    options:
      - text: The container keeps running, and the Service sends it nothing.
        correct: true
      - text: The kubelet restarts the container after three failures in a row.
        why: That is what a liveness probe asks for. A readiness probe never kills anything.
      - text: The ReplicaSet deletes the Pod and creates a fresh one.
        why: A ReplicaSet counts an unready Pod as one of its replicas, so it sees nothing to replace.
      - text: The Pod keeps its third of the requests, because it is still `Running`.
        why: A Service uses readiness to choose Pods. `Running` says only that the container has started and not exited.
    explanation: >-
      A failing readiness probe means "send me nothing for now". The Pod's endpoint is marked not ready, and that is
      all. The probe keeps running, and traffic returns when it passes.

  - id: while-starting
    kind: one
    prompt: >-
      A container has startup, readiness and liveness probes. It has run for 40 seconds. Its startup probe has not
      passed yet, and has plenty of tries left. What are the other two probes doing?
    options:
      - text: Neither runs, and the Pod is not Ready.
        correct: true
      - text: Neither runs, and the Pod is Ready meanwhile.
        why: A container that has not passed its startup probe is not ready, so it gets no traffic.
      - text: Readiness runs, and liveness waits.
        why: The startup probe delays readiness as well as liveness.
      - text: Both run, and their failures are counted later.
        why: They do not run at all, so there are no failures to count.
    explanation: >-
      A startup probe means "wait". It delays both other probes until it has passed once. After that it does not run
      again for this container, and the other two begin.

  - id: restart-cures
    kind: several
    prompt: You are writing the endpoint that a **liveness** probe will call. In which states should it fail?
    options:
      - text: Two threads are deadlocked, and no request can finish.
        correct: true
        why: A new process starts with no locks held.
      - text: A bug has leaked every connection in the pool.
        correct: true
        why: A new process starts with a full pool.
      - text: The database is down for maintenance.
        why: Restarting the application does not bring the database back.
      - text: The cache is still being filled, and replies are slow.
        why: A restart throws away what has been loaded, and the wait begins again.
      - text: A burst of traffic has filled the request queue for a moment.
        why: Killing a busy replica moves its load to the others, which then fail in turn.
    explanation: >-
      Ask whether a restart would fix the problem. A liveness probe should fail only when something is stuck inside the
      process. Problems that waiting fixes belong in the readiness probe.

  - id: restart-storm
    kind: output
    prompt: >-
      The database is down. The liveness and readiness probes of `orders` both call `/readyz`, which checks the
      database. Which change stops the restarts in any future outage, and still keeps traffic away from Pods that cannot
      serve it?
    output: |
      $ kubectl get events --field-selector reason=Killing -o custom-columns=POD:.involvedObject.name,MESSAGE:.message
      POD                       MESSAGE
      orders-777d8b58bd-m7vbx   Container app failed liveness probe, will be restarted
      orders-777d8b58bd-s2jzg   Container app failed liveness probe, will be restarted
      orders-777d8b58bd-vj2ww   Container app failed liveness probe, will be restarted
    options:
      - text: Make the liveness probe call a path that tests only the process.
        correct: true
      - text: Make the readiness probe call a path that tests only the process.
        why: >-
          The liveness probe causes the restarts, so they would continue. Pods with no database would get traffic too.
      - text: Raise the liveness probe's `failureThreshold` from 3 to 12.
        why: That only delays the restart. A longer outage still restarts every replica at once.
      - text: Add replicas, so that some are always between restarts.
        why: Every replica asks the same database, so the new ones fail and are killed with the rest.
    explanation: >-
      None of these containers was broken. A liveness probe that tests a dependency kills all replicas together. The
      pause between restarts grows to five minutes, and keeps them down after the database is back. Check the database
      only in the readiness probe.

  - id: frozen-process
    kind: one
    prompt: >-
      A web server has just deadlocked. Its process is alive and port 8080 is still open, but it answers no request.
      Which liveness probe fails at its next try?
    options:
      - text: "`httpGet` for `/healthz` on port 8080"
        correct: true
      - text: "`tcpSocket` on port 8080"
        why: The kernel completes connections to a listening port without help from the process, so this passes.
      - text: "`exec` of `pgrep server`, which looks for the process"
        why: A deadlocked process still exists, so the command exits with 0.
      - text: "`exec` of `cat /tmp/started`, a file written at start-up"
        why: The file stays there whatever happens to the process later.
    explanation: >-
      A probe proves only what it makes the application do. The HTTP probe needs a reply, so it times out and fails. A
      `grpc` probe would do the same for a gRPC server.

  - id: http-passes
    kind: several
    prompt: An `httpGet` probe sets only `path` and `port`. Which replies count as a success?
    options:
      - text: 204 with no body, at once
        correct: true
        why: Any status from 200 to 399 passes.
      - text: '200 with the body `{"status": "down"}`, at once'
        correct: true
        why: The body does not affect the result.
      - text: 302 to a login page on the same host, which answers 200 at once
        correct: true
        why: The kubelet follows the redirect, and takes the login page's reply as the application's.
      - text: 200 with the body `ok`, after 3 seconds
        why: "`timeoutSeconds` is 1 by default, and a slower answer is a failure."
      - text: 401 from a healthy server that wants a password, at once
        why: Every status from 400 up fails, however healthy the server is.
    explanation: >-
      The kubelet checks two things: a status from 200 to 399, and an answer within the timeout. A health page must use
      the status to report a problem.

  - id: detection-delay
    kind: number
    prompt: |
      A container has this liveness probe:

      ```yaml
      livenessProbe:
        httpGet: {path: /healthz, port: 8080}
        initialDelaySeconds: 120
        periodSeconds: 5
        failureThreshold: 4
      ```

      After an hour of good health, `/healthz` begins to answer 500, with no delay. At most how many seconds pass
      before the kubelet decides to kill the container?
    answer: 20
    unit: s
    explanation: >-
      At worst, the fault begins just after a probe has passed. Four failures then take 4 × 5 = 20 seconds. At best, it
      begins just before a probe, which gives 15. The answer is not 140: the initial delay applies once for each start
      of the container, and it ended long ago.

  - id: startup-budget
    kind: number
    prompt: |
      A container has this startup probe. Until the application is up, each try fails at once.

      ```yaml
      startupProbe:
        tcpSocket: {port: 8080}
        initialDelaySeconds: 25
        periodSeconds: 10
        failureThreshold: 12
      ```

      How many seconds after the container starts is the **earliest** that the kubelet can decide to kill it?
    answer: 135
    unit: s
    explanation: >-
      The first try can come at 25 seconds, and the twelfth is eleven periods later: 25 + 11 × 10 = 135. Only that much
      time is guaranteed. The usual 10 × 12 = 120 forgets the delay and counts one period too many. And 145 is the
      latest time at which the container can be killed, not the earliest.

  - id: slow-start
    kind: one
    prompt: >-
      An application takes between 10 seconds and 4 minutes to start, and its liveness probe keeps killing it before it
      has started. After the start, a hang must be noticed within about 30 seconds, even just after a quick start. What
      do you change?
    options:
      - text: Add a startup probe that allows five minutes.
        correct: true
      - text: Add a readiness probe that allows five minutes.
        why: Readiness does not delay liveness. The two run at the same time, so the container is still killed.
      - text: Set the liveness probe's `initialDelaySeconds` to 300.
        why: After a 10-second start, nothing would watch the application for almost five minutes.
      - text: Set the liveness probe's `failureThreshold` to 31.
        why: That covers the start, but every later hang also needs 31 failures to be noticed.
    explanation: >-
      A startup probe stops at its first success, so allowing a long time costs nothing when the start is quick. The
      liveness probe can stay strict.

  - id: shutdown-order
    kind: order
    prompt: >-
      You delete a Pod. Its container has a 5-second `preStop` hook, and a process that ignores SIGTERM. Put what
      happens in order.
    items:
      - The Pod is marked as terminating.
      - The `preStop` hook runs.
      - The process is sent SIGTERM.
      - The process is sent SIGKILL.
      - The Pod disappears from `kubectl get pods`.
    explanation: >-
      SIGTERM does not come before the hook: the hook must end before the signal is sent. That is what makes it useful
      as a delay. SIGKILL comes when the grace period is over, and the Pod's object is removed only after its containers
      have stopped. Endpoint removal is not in the list, because it happens at the same time as these steps.

  - id: endpoint-race
    kind: one
    prompt: >-
      On SIGTERM, a server closes its port at once, finishes the requests that it has, and exits. New Pods get traffic
      only when they can serve it. But in every rollout a few connections are refused, just as an old Pod is deleted.
      What fixes this?
    options:
      - text: A `preStop` hook that sleeps for a few seconds
        correct: true
      - text: A `terminationGracePeriodSeconds` of 120, up from 30
        why: The grace period is only a limit. SIGTERM still comes at once, and the port still closes at once.
      - text: A readiness probe that runs every second
        why: >-
          Deletion already marks the endpoint as not ready. The problem is the time until that change reaches the
          proxies.
      - text: A PodDisruptionBudget with `maxUnavailable` of 0
        why: A rollout does not consult the budget, and a budget does not change how a Pod stops.
    explanation: >-
      Stopping the container and removing the endpoint begin together, and neither waits for the other. For a moment
      some proxies still send new connections to the Pod. A short sleep before SIGTERM keeps the port open through that
      moment.

  - id: grace-left
    kind: number
    prompt: >-
      A Pod has `terminationGracePeriodSeconds: 45`, and its container has a `preStop` hook that sleeps for 10 seconds.
      The Pod is deleted. How many seconds does the application have from SIGTERM to SIGKILL?
    answer: 35
    unit: s
    explanation: >-
      The hook's time is part of the grace period, so 45 − 10 = 35 seconds are left. It is not 45: the grace period
      starts before the hook, not at SIGTERM.

  - id: no-termination-message
    kind: output
    prompt: >-
      Before it exits, this application prints the cause to standard error. It writes no files. You want that cause to
      appear under Last State, with no change to the image. What do you do?
    output: |
      $ kubectl describe pod ledger | grep -A2 'Last State'
          Last State:     Terminated
            Reason:       Error
            Exit Code:    1
    options:
      - text: Set `terminationMessagePolicy` to `FallbackToLogsOnError`.
        correct: true
      - text: Set `terminationMessagePath` to `/dev/termination-log`.
        why: That is the default already. The file is empty because the application never writes to it.
      - text: Add a `preStop` hook that copies the log to `/dev/termination-log`.
        why: The hook runs when the kubelet stops a container, not when the process exits by itself.
      - text: Set `restartPolicy` to `Never`, so that the message is not erased.
        why: Nothing was erased. Last State keeps the message of the previous container, and there was none.
    explanation: >-
      The termination log does not say why a container died unless the application writes to it. The reason and exit
      code come from the runtime. With `FallbackToLogsOnError`, a container that fails and leaves the file empty gets
      the end of its log as the message.

  - id: pdb-covers
    kind: several
    prompt: >-
      The PodDisruptionBudget of Deployment `api` shows 0 under ALLOWED DISRUPTIONS. Which of these can **still** take
      away one of its Ready Pods?
    options:
      - text: "`kubectl delete pod` on one of them"
        correct: true
        why: A plain deletion does not go through the Eviction API.
      - text: A rolling update to a new image
        correct: true
        why: A rollout obeys the Deployment's own `maxUnavailable`, not the budget.
      - text: A kubelet that is short of memory
        correct: true
        why: The kubelet evicts by itself and ignores budgets.
      - text: "`kubectl drain --ignore-daemonsets` on its node"
        why: A drain asks the Eviction API for each Pod, and is refused until the budget allows a disruption.
      - text: A node autoscaler that calls the Eviction API
        why: The budget applies to everyone who calls that API.
    explanation: A budget is often said to cover all voluntary disruption. It covers the Eviction API and nothing else.

  - id: pdb-none-to-spare
    kind: output
    prompt: >-
      The budget selects only these three Pods. A drain of a node on which one of the Ready Pods runs is refused again
      and again. Why?
    output: |
      $ kubectl get pdb
      NAME      MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
      api-pdb   2               N/A               0                     0s
      $ kubectl get pods -l app=api
      NAME                   READY   STATUS    RESTARTS   AGE
      api-5489474967-dvn4x   0/1     Running   0          12s
      api-5489474967-fqhhc   1/1     Running   0          12s
      api-5489474967-plvsv   1/1     Running   0          12s
    options:
      - text: Only two Pods are Ready, and the budget needs both.
        correct: true
      - text: The budget sets no `maxUnavailable`, which counts as 0.
        why: A budget has either `minAvailable` or `maxUnavailable`. N/A marks the one that is not in use.
      - text: A minimum of 2 needs at least four replicas before one can be evicted.
        why: Three Ready replicas would be enough, as two would remain.
      - text: The drain was started without `--force`.
        why: That flag is for Pods that have no controller. It does not override a budget.
    explanation: >-
      A budget counts Ready Pods, not running ones. Two are Ready and two are required, so none can be evicted. Fix the
      replica that is not Ready, and the drain continues.

  - id: verify-function
    kind: one
    prompt: >-
      You have changed the ports of Service `shop` and of its Deployment. Every Pod is `1/1 Running`. Which check shows
      that other Pods can really use the service?
    options:
      - text: From another Pod, request a real route at `http://shop/`.
        correct: true
      - text: Inside a `shop` Pod, request a real route at `localhost`.
        why: That tests the application, but skips the Service, its selector and its `targetPort`.
      - text: See that `kubectl rollout status` reports a finished rollout.
        why: That repeats what the probes said. The kubelet probes the Pod directly, not through the Service.
      - text: See that the Service's EndpointSlice lists every Pod as ready.
        why: That proves the selector. The Pods are listed even if `targetPort` is a number that nothing listens on.
    explanation: >-
      Ready means only that one health page gave the kubelet an acceptable answer. Only a request that takes the same
      path as a user's tests the name, the selector, the ports and the route together.

  - id: logs-previous
    kind: command
    prompt: >-
      Pod `ledger`, in the current namespace, has the containers `proxy` and `app`. Container `app` crashed and has just
      been restarted. Print the whole log of the `app` container that crashed.
    commands:
      - kubectl logs ledger -c app --previous
    explanation: >-
      `kubectl logs ledger -c app --previous`, or `-p` for short. Without `--previous` you read the new container, whose
      log does not show the crash. Without `-c`, kubectl picks the Pod's default container, which may be the other one.

  - id: logs-since
    kind: command
    prompt: >-
      Pod `gateway`, in namespace `edge`, has one container. Your current namespace is another one. Print what the Pod
      has logged in the last 15 minutes.
    commands:
      - kubectl logs gateway -n edge --since=15m
      - kubectl logs gateway -n edge --since=15m --all-containers
    explanation: >-
      `kubectl logs gateway -n edge --since=15m`. The duration needs its unit. `--tail=15` counts lines, not minutes,
      and `--since-time` wants a timestamp.

  - id: logs-tail
    kind: command
    prompt: >-
      Pod `web`, in the current namespace, has the containers `nginx` and `shipper`. Print just the last 20 lines that
      `shipper` has logged, and return to the prompt. Use no pipe.
    commands:
      - kubectl logs web -c shipper --tail=20
    explanation: >-
      `kubectl logs web -c shipper --tail=20`. Do not use `-n 20` as in the `tail` program: to kubectl, `-n` names a
      namespace. And `-f` would keep the log open.

  - id: exec-shell
    kind: command
    prompt: >-
      Pod `cart`, in the current namespace, has the containers `app` and `cache`. Open an interactive `sh`, with a
      terminal, in the running container `cache`.
    commands:
      - kubectl exec -it cart -c cache -- sh
    explanation: >-
      `kubectl exec -it cart -c cache -- sh`. `-i` passes your input on, and `-t` gives the shell a terminal. All that
      follows `--` goes to the container, so a `-c cache` at the end would be an argument to `sh`.

  - id: debug-no-shell
    kind: command
    prompt: >-
      Container `app` of Pod `payments`, in the current namespace, has no shell in its image. Add a temporary container
      from the image `busybox` to that same Pod, so that it sees the processes of `app`, and attach to it interactively
      with a terminal. Leave its name and profile to kubectl.
    commands:
      - kubectl debug -it payments --image=busybox --target=app
      - kubectl debug -it payments --image=busybox --target=app -- sh
      - kubectl debug -it payments --image=busybox --target=app --attach
      - kubectl debug -it payments --image=busybox --target=app --attach -- sh
    explanation: >-
      `kubectl debug -it payments --image=busybox --target=app` adds an ephemeral container that brings its own tools.
      `--target` puts it in the process namespace of `app`. `-c` does not: here it names the new container.
      `kubectl exec` cannot help, since it runs only programs that the container already has.

  - id: constant-message
    kind: one
    prompt: >-
      You will want to count failed payments by cause, and to find every line about one order. Which log line serves
      both best?
    options:
      - text: '`{"msg": "payment failed", "order": 8812, "cause": "timeout"}`'
        correct: true
      - text: '`{"msg": "payment for order 8812 failed because of a timeout"}`'
        why: It is JSON, but the values are inside the sentence. Each question about them needs a pattern.
      - text: '`{"msg": "payment 8812 failed", "cause": "timeout"}`'
        why: The message differs for each order, so it cannot be grouped, and the order has no field.
      - text: '`{"msg": "payment failed", "details": "order 8812, timeout"}`'
        why: The message is constant, but two values share one string that must be taken apart again.
    explanation: >-
      Keep the message constant, and give each value a field of its own. The message then names the kind of event, and
      the fields can be filtered and grouped exactly.

  - id: error-level
    kind: several
    prompt: Which of these should an order service log at the level ERROR?
    options:
      - text: It answered 500, because it could not write an order to its database.
        correct: true
        why: It was given a valid order and failed to keep it.
      - text: It answered 202, and later lost the order that it had queued.
        correct: true
        why: The status looked fine, but the service did not do what it had promised.
      - text: It answered 401, because the password was wrong.
        why: Refusing a wrong password is the service doing its job.
      - text: It answered 404, because no order has that number.
        why: That is the right answer to the question that was asked.
      - text: It answered 400, because parsing the client's broken JSON threw an exception.
        why: An exception does not make it an error. The fault was the client's, and it was handled correctly.
    explanation: >-
      ERROR means that the system failed to do its own job. A 4xx is a request that was handled correctly. If such lines
      are logged as ERROR, the lines that someone must act on are hard to find.

  - id: wide-to-narrow
    kind: order
    prompt: >-
      Customers say that the shop "sometimes fails". It is made of twelve services. Put the steps of the investigation
      in order, from the general to the specific.
    items:
      - Use the metrics to see which route fails, and since when.
      - Open the trace of one failed request.
      - Pick out the service in which that request went wrong.
      - Read that service's log, filtered by the trace id.
    explanation: >-
      Metrics say where and since when, a trace says which service, and logs say why. It is tempting to begin with the
      logs, but you would not yet know whose to read, for which minutes, or which request to look for.
