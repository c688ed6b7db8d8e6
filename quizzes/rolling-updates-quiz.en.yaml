format: 1
course: rolling-updates
title: "Quiz: rolling updates"
competencies: [rolling-updates]
questions:
  - id: set-image
    kind: command
    prompt: >-
      Deployment `shop`, in the current namespace, has the containers `web` and `agent`. With `kubectl set`, give `web`
      the image `nginx:1.27`.
    commands:
      - kubectl set image deployment/shop web=nginx:1.27
    explanation: >-
      `kubectl set image deployment/shop web=nginx:1.27`. The name before the `=` is the container's, not the
      Deployment's.

  - id: ceiling
    kind: number
    prompt: >-
      A Deployment has 10 replicas and the default strategy. What is the largest number of Pods, old and new together,
      that it can have during an update? Do not count Pods that are shutting down.
    answer: 13
    unit: Pods
    explanation: >-
      `maxSurge` defaults to 25%. 25% of 10 is 2.5, which is rounded up to 3, so there can be 13 Pods. `maxUnavailable`
      is 25% too, but is rounded down, so at least 8 Pods stay available.

  - id: no-room
    kind: one
    prompt: >-
      A Deployment has 4 replicas. An update must never add a fifth Pod, and must keep at least 3 available. Which
      settings do that?
    options:
      - text: "`maxSurge: 0` and `maxUnavailable: 1`"
        correct: true
      - text: "`maxSurge: 1` and `maxUnavailable: 0`"
        why: This starts a fifth Pod before it stops an old one.
      - text: "`maxSurge: 0` and `maxUnavailable: 0`"
        why: The API refuses this, since the update could neither add a Pod nor remove one.
      - text: "`maxSurge: 4` and `maxUnavailable: 3`"
        why: >-
          These fields are added to and subtracted from `replicas`. This allows 8 Pods, of which only 1 must be
          available.
    explanation: >-
      The maximum number of Pods is `replicas + maxSurge`. The minimum number of available Pods is
      `replicas - maxUnavailable`.

  - id: new-revision
    kind: several
    prompt: A Deployment is not paused. Which of these create a new revision?
    options:
      - text: Adding an environment variable to a container
        correct: true
        why: Containers are part of the Pod template.
      - text: Running `kubectl rollout restart`
        correct: true
        why: It writes the time into an annotation of the Pod template.
      - text: Scaling from 3 replicas to 5
        why: The current ReplicaSet grows, and the template stays the same.
      - text: Changing `maxSurge`
        why: The strategy is outside the template.
      - text: Editing a ConfigMap that the Pods use
        why: The template holds only the ConfigMap's name, and that has not changed.
    explanation: A revision is a version of `spec.template`. Only a change to the template creates one.

  - id: undo
    kind: command
    prompt: Deployment `api`, in the current namespace, is at revision 7. Roll it back to revision 4.
    commands:
      - kubectl rollout undo deployment/api --to-revision=4
    explanation: >-
      `kubectl rollout undo deployment/api --to-revision=4`. Without the flag it would go to the previous revision.

  - id: renumbered
    kind: output
    prompt: You now roll back to revision 2. Which revisions does the history list afterwards?
    output: |
      $ kubectl rollout history deployment/api
      deployment.apps/api
      REVISION  CHANGE-CAUSE
      1         First release
      2         Faster search
      3         New cache
    options:
      - text: 1, 3 and 4
        correct: true
      - text: 1 and 2
        why: A rollback deletes no later revision. You could still go to 3.
      - text: 1, 2, 3 and 4
        why: The ReplicaSet of revision 2 is used again, and can have only one number.
      - text: 1, 2 and 3
        why: The current revision always has the highest number, so the one that you return to is renumbered.
    explanation: Revision 2 becomes revision 4, and keeps its change cause, `Faster search`.

  - id: deadline
    kind: output
    prompt: The new Pods never become Ready. What does Kubernetes do next?
    output: |
      $ kubectl rollout status deployment/api
      error: deployment "api" exceeded its progress deadline
    options:
      - text: It keeps the Pods that it has, and continues the rollout if the new ones become Ready.
        correct: true
      - text: It rolls back to the previous revision.
        why: A Deployment never rolls back by itself.
      - text: It pauses the Deployment until you resume it.
        why: Only a change to `spec.paused` does that. The deadline only sets a condition in the status.
      - text: It removes the remaining old Pods.
        why: "`maxUnavailable` still applies, so those Pods keep serving."
    explanation: >-
      When `progressDeadlineSeconds` have passed, Kubernetes only reports it: the condition `Progressing` becomes
      `False`. You, or your release tool, must decide what to do.

  - id: nothing-happens
    kind: output
    prompt: You have just set a new image, but no new ReplicaSet has appeared. What starts the rollout?
    output: |
      $ kubectl describe deployment api | grep -A4 Conditions
      Conditions:
        Type           Status   Reason
        ----           ------   ------
        Available      True     MinimumReplicasAvailable
        Progressing    Unknown  DeploymentPaused
    options:
      - text: "`kubectl rollout resume deployment/api`"
        correct: true
      - text: "`kubectl rollout restart deployment/api`"
        why: kubectl refuses to restart a paused Deployment.
      - text: Deleting the Pods
        why: The old ReplicaSet replaces them, with the old image.
      - text: Scaling the Deployment up
        why: A paused Deployment scales the ReplicaSet that it already has.
    explanation: >-
      Changes to a paused Deployment wait in its template. When you resume it, they are all rolled out as one revision.
