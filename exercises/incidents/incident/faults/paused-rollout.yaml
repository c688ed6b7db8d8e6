topic: rollouts
affects: [api]
complaint: You announced that you take gift cards now, but I cannot pay with mine.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    (.env[] | select(.name == "GIFT_CARDS")).value = "off")
script: |
  kubectl wait deployment ${{ api }} --for=condition=Progressing --timeout=60s
  kubectl rollout pause deployment ${{ api }}
  kubectl set env deployment/${{ api }} GIFT_CARDS=on
hints:
  - >-
    Request `/checkout`. Then look at the column UP-TO-DATE in `kubectl get deployments`.
  - >-
    Deployment `${{ api }}` has gift cards turned on, but its Pods do not. Read the conditions in `kubectl describe
    deployment`.
  - >-
    The rollout of `${{ api }}` is paused. Run `kubectl rollout resume deployment ${{ api }}`.
reveal: |
  kubectl describe deployment ${{ api }}
shows: 'DeploymentPaused'
cause: >-
  Deployment `${{ api }}` was paused when gift cards were turned on. A paused Deployment accepts changes to its template
  but does not roll them out, so the old Pods kept running. Look for the reason `DeploymentPaused` under `Conditions`,
  and for `0 updated` under `Replicas`.
fix: |
  kubectl rollout resume deployment ${{ api }}
