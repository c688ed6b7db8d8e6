format: 1
difficulty: hard
activity: mend
minutes: 8
competencies: [rolling-updates, strategies, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.28", "nginx:1.29", "busybox:1.36", "busybox:1.37"]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  kubectl rollout history:
    https://kubernetes.io/docs/reference/kubectl/generated/kubectl_rollout/kubectl_rollout_history/

values:
  ns: {one_of: [fern-release, fir-release, fennel-release]}
  app: {one_of: [gateway, frontend, dashboard]}
  good: {between: [2, 4]}
  first: {between: [20, 70]}
  ticket: {between: [300, 900]}
  cause: {formula: "'Revert images for bug ' ~ ticket"}

setup:
  - script: history.sh
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 2}

steps:
  - id: find
    checks:
      - id: revision
        goal: The file has the number of the newest revision with a different image for `server`
        label: Revision number
        answer: earlier-images/revision.txt
        equals: ${{ good }}
        reveal: false

  - id: strategy
    checks:
      - id: limits
        goal: The manifest's strategy keeps 2 Pods available, with at most 3 Pods
        file: earlier-images/deployment.yaml
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.strategy.type
            equals: RollingUpdate
            reveal: false
            message: "The strategy `{found}` stops all Pods at once."
          - path: $.computed.leastAvailable
            at_least: 2
            message: The minimum number of available Pods during an update is {found}. The task asks for 2.
          - path: $.computed.mostPods
            at_most: 3
            message: The strategy allows {found} Pods during an update. The task allows 3.

  - id: images
    checks:
      - id: rest
        goal: In the manifest, only the images, the strategy and the change cause have changed
        guard: true
        unchanged:
          files: [earlier-images/deployment.yaml]
          except:
            - $.metadata.annotations['kubernetes.io/change-cause']
            - $.spec.strategy
            - $.spec.template.spec.containers[*].image
            - $.spec.template.spec.initContainers[*].image
      - id: restored
        goal: In the manifest, both containers have the images of that revision
        points: 3
        file: earlier-images/deployment.yaml
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.containers[?@.name=='server'].image
            image: nginx:1.28
            reveal: false
            message: Container `server` has the image `{found}`. It had a different one in revision ${{ good }}.
          - path: $.spec.template.spec.initContainers[?@.name=='prepare'].image
            image: busybox:1.36
            reveal: false
            message: Init container `prepare` has the image `{found}`. It had a different one in revision ${{ good }}.

  - id: apply
    checks:
      - id: rest
        goal: In the cluster, the Deployment has kept the later changes and its other fields
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          except:
            - $.spec.strategy
            - $.spec.template.spec.containers[*].image
            - $.spec.template.spec.initContainers[*].image
      - id: finished
        goal: The manifest is applied, and the rollout of the earlier image has finished
        points: 2
        parts:
          - applied: earlier-images/deployment.yaml
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='server'].image
            image: nginx:1.28
            reveal: false
            message: In the cluster, `server` has the image `{found}`. It had a different one in revision ${{ good }}.
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
      - id: cause
        goal: The newest revision has the change cause `${{ cause }}`
        rollout: deployment/${{ app }}
        path: $[-1].cause
        equals: ${{ cause }}
        message: The newest revision has the change cause `{found}`. The task asks for `${{ cause }}`.

accepted:
  - changes: ["secret/${{ app }}-token-2: touched"]
    reason: The task says to leave the manifest and the Deployment alone. A label on the Secret changes neither.
  - changes: ["earlier-images/deployment.yaml spec.strategy.rollingUpdate*: dropped"]
    reason: With 2 replicas, the default of 25% is rounded to one more Pod and no unavailable Pod, as the task asks.
