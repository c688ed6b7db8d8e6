format: 1
difficulty: hard
activity: mend
minutes: 10
competencies: [secrets]
docs:
  Managing Secrets using kubectl: https://kubernetes.io/docs/tasks/configmap-secret/managing-secret-using-kubectl/
  Distribute Credentials Securely Using Secrets: https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
  Define Dependent Environment Variables: https://kubernetes.io/docs/tasks/inject-data-application/define-interdependent-environment-variables/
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
        goal: The manifest is applied, and `${{ app }}` runs with its password in Secret `${{ app }}-db` and not in its spec
        points: 2
        within: 10
        parts:
          - object: secret/${{ app }}-db
            path: $.computed.data.DB_PASSWORD
            all_of:
              # As JSON, so that the message shows a newline.
              - formula: value | tojson
                equals: '"${{ password }}"'
                reveal: false
                message: The key `DB_PASSWORD` holds `{found}`. It must hold exactly the password, `"${{ password }}"`.
          - references:
              object: deployment/${{ app }}
              variables: {DB_PASSWORD: "secret/${{ app }}-db/DB_PASSWORD"}
          - object: deployment/${{ app }}
            path: $.spec..[?search(@, '${{ password }}')]
            match: all
            default: ""
            equals: ""
            message: The password is still in the spec of the Deployment in the cluster, in the value `{found}`.
          - object: configmaps
            path: $[?@.data[?search(@, '${{ password }}')]].metadata.name
            default: ""
            equals: ""
            message: ConfigMap `{found}` holds the password. It must be stored only in a Secret.
          - applied: secret-move-and-rotate/app.yaml
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
      - id: same-values
        goal: Its container has the same variables as before, and nothing else in the Deployment has changed
        guard: true
        within: 5
        parts:
          - unchanged:
              objects: ["deployment/${{ app }}"]
              except: ["$.spec.template.spec.containers[*]['env','envFrom']"]
          - exec:
              object: deployment/${{ app }}
              command: [sh, -c, 'echo "DB_URL=$DB_URL DB_USER=$DB_USER DB_PASSWORD=$DB_PASSWORD"']
            equals: DB_URL=postgres://app:${{ password }}@db/main DB_USER=app DB_PASSWORD=${{ password }}
            message: >-
              The running container has `{found}`.
              It must have `DB_URL=postgres://app:${{ password }}@db/main DB_USER=app DB_PASSWORD=${{ password }}`.
      - id: file-refers
        goal: The manifest refers to the Secret, and still defines the variables
        file: secret-move-and-rotate/app.yaml
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $..[?@.secretKeyRef.name=='${{ app }}-db' || @.secretRef.name=='${{ app }}-db']
            match: any
            present: true
            message: In `secret-move-and-rotate/app.yaml`, no variable comes from Secret `${{ app }}-db`.
          - any_of:
              - path: $.env[?@.name=='DB_URL' || @.name=='DB_USER' || @.name=='DB_PASSWORD']
                count: 3
                message: >-
                  `secret-move-and-rotate/app.yaml` defines {found} variables of `DB_URL`, `DB_USER` and `DB_PASSWORD`.
                  It must define all three.
              - {path: $.envFrom, present: true}
          - not:
              all_of:
                - {path: $.envFrom, present: false}
                - {path: "$.env[?@.name=='DB_URL'].value", contains: $(DB_PASSWORD), reveal: false}
                - {formula: "env | map(attribute='name') | join(' ')", matches: 'DB_URL .*\bDB_PASSWORD\b'}
            message: In `secret-move-and-rotate/app.yaml`, `DB_URL` uses `$(DB_PASSWORD)` before that variable is defined.
      - id: file-clean
        goal: The password is nowhere in the manifest
        needs: [file-refers]
        run:
          # Inside a longer text, such as the URL, the password has one of three forms in base64.
          script: |
            encoded() { printf %s "$1" | base64; }
            grep -nF -e ${{ password }} -e "$(encoded ${{ password }})" -e "$(encoded ${{ password[1:10] }})" \
              -e "$(encoded ${{ password[2:11] }})" secret-move-and-rotate/app.yaml | cut -d: -f1 | head -1
        equals: ""
        message: >-
          Line {found} of `secret-move-and-rotate/app.yaml` holds the password. It must not be there in any form.
          Look with: `cat -n secret-move-and-rotate/app.yaml`

  - id: rotate
    checks:
      - id: rest-kept
        goal: The other values in the Secrets, and the specs of `sync` and `alerts`, are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["secret/${{ names[0] }}"], only: [$.data], except: [$.data.token]}
          - unchanged: {objects: ["secret/${{ names[1] }}"], only: [$.data], except: ["$.data['api-key']"]}
          - unchanged: {objects: ["secret/${{ names[2] }}", "secret/${{ names[3] }}"], only: [$.data]}
          - unchanged: {objects: [deployment/sync, deployment/alerts], except: [$.spec.template.metadata.annotations]}
      - id: replaced
        goal: The new token has replaced the leaked one in every Secret
        parts:
          - object: secrets
            path: $[?@.computed.data[?search(@, '${{ leaked }}')]]
            present: false
            message: "The number of Secrets that still hold the leaked token is {found}. No Secret may hold it."
          - object: secret/${{ names[0] }}
            path: $.computed.data.token
            all_of:
              - formula: value | tojson
                equals: '"${{ fresh }}"'
                reveal: false
                message: The key `token` of Secret `${{ names[0] }}` holds `{found}`. It must hold exactly `"${{ fresh }}"`.
          - object: secret/${{ names[1] }}
            path: $.computed.data['api-key']
            all_of:
              - formula: value | tojson
                equals: '"${{ fresh }}"'
                reveal: false
                message: The key `api-key` of Secret `${{ names[1] }}` holds `{found}`. It must hold exactly `"${{ fresh }}"`.
      - id: running
        goal: The running Pods that had the leaked token have the new one
        needs: [replaced]
        points: 2
        within: 10
        parts:
          - exec: {object: deployment/sync, command: [printenv, API_TOKEN]}
            equals: ${{ fresh }}
            message: In the running Pod of `sync`, `API_TOKEN` is `{found}`. It must be `${{ fresh }}`.
          - exec: {object: deployment/alerts, command: [cat, /etc/api-key]}
            equals: ${{ fresh }}
            message: In the running Pod of `alerts`, `/etc/api-key` holds `{found}`. It must hold `${{ fresh }}`.

accepted:
  - changes:
      - "secret/${{ names[0] }}: touched"
      - "secret/${{ names[1] }}: touched"
      - "secret/${{ names[2] }}: touched"
      - "secret/${{ names[3] }}: touched"
    reason: The task protects the keys and values of the Secrets, and not their labels.
  - changes: ["secret-move-and-rotate/app.yaml spec.template.spec.containers[app].envFrom[0]: DB_USER typed in"]
    reason: Only the password must come from the Secret. The user name may stay in the manifest.
