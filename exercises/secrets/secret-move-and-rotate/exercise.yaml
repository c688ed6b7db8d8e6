format: 1
difficulty: hard
activity: mend
minutes: 10
competencies: [secrets]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [fable, fathom, firefly, frost]}
  app: {one_of: [billing, invoices, payroll]}
  password: {token: 12}
  names: {shuffle: [courier, mailer, maps, weather]}
  leaked: {token: 12}
  fresh: {token: 12}
  spare: {token: 11}

setup:
  - script: secrets.sh
  - apply: others.yaml
  - apply: workspace/secret-move-and-rotate/app.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: move
    checks:
      - id: live
        goal: "`${{ app }}` is rolled out with its password in Secret `${{ app }}-db`, and not in its spec"
        points: 2
        within: 10
        run:
          script: |
            both=$(kubectl get secret/${{ app }}-db deployment/${{ app }} -o json)
            jq '.items | {
              password: (.[0].data.DB_PASSWORD // "" | @base64d), pod: .[1].spec.template.spec,
              text: (.[1].spec | tojson),
              done: (.[1] | .status.observedGeneration == .metadata.generation and (.status
                | .replicas > 0 and .replicas == .updatedReplicas and .replicas == .readyReplicas))}' <<<"$both"
          format: json
        message: The Secret or the Deployment is missing.
        all_of:
          - path: $.password
            equals: ${{ password }}
            reveal: false
            message: The key `DB_PASSWORD` of Secret `${{ app }}-db` is missing, or is not exactly the password.
          - path: $.pod..[?@.name=='${{ app }}-db']
            match: any
            present: true
            message: The Deployment in the cluster does not refer to Secret `${{ app }}-db`.
          - path: $.text
            not: {contains: "${{ password }}"}
            message: The password is still somewhere in the spec of the Deployment in the cluster.
          - {path: $.done, equals: true, message: "`${{ app }}` has not finished rolling out. Describe its newest pod."}
      - id: same-values
        goal: Its container has the same variables as before
        guard: true
        within: 5
        exec:
          object: deployment/${{ app }}
          command: [sh, -c, 'echo "DB_URL=$DB_URL DB_USER=$DB_USER DB_PASSWORD=$DB_PASSWORD"']
        equals: DB_URL=postgres://app:${{ password }}@db/main DB_USER=app DB_PASSWORD=${{ password }}
        message: The running container has `{found}`.
      - id: file-refers
        goal: The manifest refers to the Secret
        file: secret-move-and-rotate/app.yaml
        object: deployment/${{ app }}
        path: $.spec.template.spec..[?@.name=='${{ app }}-db']
        match: any
        present: true
        message: The Deployment in `secret-move-and-rotate/app.yaml` does not refer to Secret `${{ app }}-db`.
      - id: file-clean
        goal: The password is nowhere in the manifest
        needs: [file-refers]
        run:
          script: |
            url=postgres://app:${{ password }}@db/main
            grep -nF -e ${{ password }} -e "$(printf %s ${{ password }} | base64)" -e "$(printf %s $url | base64)" \
              secret-move-and-rotate/app.yaml | cut -d: -f1 | head -1
        equals: ""
        message: Line {found} of `secret-move-and-rotate/app.yaml` holds the password, in plain text or in base64.

  - id: rotate
    checks:
      - id: rest-kept
        goal: The other values in the Secrets are unchanged
        guard: true
        run:
          script: |
            all=$(kubectl get secrets -o json)
            jq '.items | map({key: .metadata.name, value: (.data // {} | map_values(@base64d))}) | from_entries' <<<"$all"
          format: json
        all_of:
          - path: $.${{ names[0] }}
            contains: {account: shop-1}
            message: Secret `${{ names[0] }}` has lost a value that had not leaked.
          - path: $.${{ names[1] }}
            contains: {account: shop-2}
            message: Secret `${{ names[1] }}` has lost a value that had not leaked.
          - path: $.${{ names[2] }}
            contains: {account: shop-3, token: "${{ spare }}3"}
            message: Secret `${{ names[2] }}` has lost a value that had not leaked.
          - path: $.${{ names[3] }}
            contains: {account: shop-4, api-key: "${{ spare }}4"}
            message: Secret `${{ names[3] }}` has lost a value that had not leaked.
      - id: replaced
        goal: The new token has taken the place of the leaked one in every Secret
        run:
          script: |
            all=$(kubectl get secrets -o json)
            jq '.items | map({key: .metadata.name, value: (.data // {} | map_values(@base64d))}) | from_entries' <<<"$all"
          format: json
        all_of:
          - path: $.*[?@=='${{ leaked }}']
            match: any
            present: false
            message: A Secret in the namespace still holds the leaked token.
          - path: $.${{ names[0] }}.token
            equals: ${{ fresh }}
            message: The key `token` of Secret `${{ names[0] }}` is not exactly the new token.
          - path: $.${{ names[1] }}['api-key']
            equals: ${{ fresh }}
            message: The key `api-key` of Secret `${{ names[1] }}` is not exactly the new token.
      - id: running
        goal: The running pods that had the leaked token have the new one
        needs: [replaced]
        points: 2
        within: 10
        run:
          script: |
            kubectl exec deployment/sync -- printenv API_TOKEN || true
            kubectl exec deployment/alerts -- cat /etc/api-key || true
        equals: "${{ fresh }}\n${{ fresh }}"
        reveal: false
        message: A workload that had the leaked token is not running with the new one. Look inside the containers.
