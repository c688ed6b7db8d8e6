format: 1
course: authored
title: "Quiz: scaling"
competencies: [workloads]
questions:
  - id: deleted-pod
    kind: one
    prompt: You delete one pod of a Deployment that has 3 replicas. What happens?
    options:
      - text: A new pod is made.
        correct: true
      - text: The Deployment now has 2 replicas.
        why: Deleting a pod does not change `spec.replicas`.
    explanation: The ReplicaSet sees 2 pods where it wants 3, and makes another.

  - id: scale
    kind: command
    prompt: Scale Deployment `web` to 5 replicas.
    commands: [kubectl scale deployment web --replicas=5]
    explanation: "`scale` changes `spec.replicas` and nothing else."
