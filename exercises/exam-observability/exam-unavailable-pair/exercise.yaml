format: 1
difficulty: exam
activity: mend
minutes: 7
competencies: [debugging, service-accounts, security-contexts]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/

values:
  ns: {one_of: [quarry-ops, ravine-ops, ridge-ops]}
  apps: {shuffle: [payslips, rosters, expenses, timesheets]}
  uid: {between: [2100, 2900]}
  old: {one_of: [legacy-runner, batch-user, old-agent]}
  account: {one_of: [office-apps, hr-runtime, back-office]}

setup:
  - apply: apps.yaml
  - wait: {object: "deployment/${{ apps[0] }}", path: "$.status.conditions[?@.type=='ReplicaFailure']"}
  - wait:
      object: pods
      path: $[*].status.containerStatuses[0].state.waiting.reason
      match: any
      equals: CreateContainerConfigError

steps:
  - id: message
    checks:
      - id: saved
        goal: The file has the error message that explains why `${{ apps[0] }}` had no Pod
        file: unavailable-pair/error.txt
        format: text
        matches: 'serviceaccount \\?"${{ old }}\\?"\s+not\s+found'
        message: The file does not have the whole error message about the Pod that could not be created.

  - id: first
    checks:
      - id: rest
        goal: No ServiceAccount was added or changed, and the other settings of `${{ apps[0] }}` are unchanged
        guard: true
        unchanged:
          objects: [serviceaccounts, "deployment/${{ apps[0] }}"]
          except: [$.spec.template.spec.serviceAccountName, $.spec.template.spec.serviceAccount]
      - id: runs
        goal: Deployment `${{ apps[0] }}` has a Ready Pod, with the same ServiceAccount as `${{ apps[1] }}`
        points: 2
        parts:
          - object: deployment/${{ apps[0] }}
            path: $.spec.template.spec.serviceAccountName
            default: default
            equals: ${{ account }}
            reveal: false
            message: The Deployment uses ServiceAccount `{found}`, which is not the one that `${{ apps[1] }}` uses.
          - healthy: {object: "deployment/${{ apps[0] }}", seconds: 0, ready_within: 15}

  - id: second
    checks:
      - id: rest
        goal: "`${{ apps[1] }}` keeps all of its existing settings"
        guard: true
        unchanged: {objects: ["deployment/${{ apps[1] }}"], may_add: true}
      - id: runs
        goal: Deployment `${{ apps[1] }}` has a Ready Pod, which runs as user ${{ uid }} and may not run as root
        points: 2
        parts:
          - object: deployment/${{ apps[1] }}
            path: $.computed.containers[?@.name=='main'].securityContext
            all_of:
              - path: $.runAsNonRoot
                default: false
                equals: true
                message: The container is now allowed to run as root.
              - path: $.runAsUser
                message: No user ID is set for the container.
              - path: $.runAsUser
                equals: ${{ uid }}
                message: The container runs as user {found}. The task asks for ${{ uid }}.
          - healthy: {object: "deployment/${{ apps[1] }}", seconds: 0, ready_within: 15}
