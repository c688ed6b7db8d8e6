format: 1
course: crds
title: "Quiz: custom resources"
competencies: [crds]
questions:
  - id: list-a-group
    kind: command
    prompt: List the resource types of the API group `mail.example.com`, and of no other group, in the usual table.
    commands:
      - kubectl api-resources --api-group=mail.example.com
    exact_output: true
    explanation: >-
      `kubectl api-resources --api-group=mail.example.com` shows each type's plural, short names, version, scope and
      kind.

  - id: definition-name
    kind: one
    prompt: >-
      A CRD has the group `mail.example.com`, the kind `Relay`, the plural `relays` and the version `v1`. What must its
      `metadata.name` be?
    options:
      - text: "`relays.mail.example.com`"
        correct: true
      - text: "`relay.mail.example.com`"
        why: The name begins with the plural, and not the singular.
      - text: "`relays.v1.mail.example.com`"
        why: One CRD defines all versions, so its name has no version.
      - text: Any name that no other CRD has.
        why: The API accepts only the plural, a dot and the group.
    explanation: A CRD's name is always its plural, a dot and its group.

  - id: first-lines
    kind: output
    prompt: Which `apiVersion` and `kind` does a manifest for one of these objects have?
    output: |
      $ kubectl api-resources | grep -e NAME -e mail
      NAME                                SHORTNAMES   APIVERSION                        NAMESPACED   KIND
      relays                              rly          mail.example.com/v1beta1          true         Relay
    options:
      - text: "`mail.example.com/v1beta1` and `Relay`"
        correct: true
      - text: "`apiextensions.k8s.io/v1` and `Relay`"
        why: That is the API version of the definition. Its objects are in the group that it defines.
      - text: "`mail.example.com/v1beta1` and `relays`"
        why: The plural is for URLs, kubectl and RBAC. A manifest names the kind.
      - text: "`relays.mail.example.com/v1beta1` and `Relay`"
        why: The plural is not part of the group.
    explanation: Copy the APIVERSION and KIND columns exactly.

  - id: pruned
    kind: one
    prompt: >-
      A schema's `spec` has one optional field, `retries`, with no default, and does not preserve unknown fields. You
      apply a new object with `retrys: 5` in its `spec`, using `--validate=false`. What happens?
    options:
      - text: The object is stored, with neither field.
        correct: true
      - text: The object is stored, with `retrys` set to 5.
        why: The server prunes (removes) unknown fields, whatever the client asks for.
      - text: The object is refused, because of an unknown field.
        why: That happens with strict validation, which the flag has turned off.
      - text: The object is stored, with `retries` set to 5.
        why: The API never guesses which field you meant.
    explanation: The flag decides only whether you get an error for an unknown field. The field is never stored.

  - id: schema-refuses
    kind: several
    prompt: |
      This is the schema of a kind's `spec`. Which values of `spec` are refused?

      ```yaml
      type: object
      required: [host]
      properties:
        host: {type: string}
        port: {type: integer, minimum: 1, maximum: 1024}
        mode: {type: string, enum: [Plain, Secure]}
      ```
    options:
      - text: "`{port: 25}`"
        correct: true
        why: The required `host` is missing.
      - text: '`{host: mx, port: "25"}`'
        correct: true
        why: In quotes, 25 is a string.
      - text: "`{host: mx, mode: secure}`"
        correct: true
        why: An `enum` is case-sensitive, so `secure` is not `Secure`.
      - text: "`{host: mx, port: 1024}`"
        why: The maximum itself is allowed.
      - text: "`{host: mx}`"
        why: Only `host` is required.
    explanation: A field is optional unless `required` lists it. When it is present, it must meet all of its rules.

  - id: patch-type
    kind: output
    prompt: What makes this patch work?
    output: |
      $ kubectl patch relay outbound -p '{"spec": {"port": 587}}'
      error: application/strategic-merge-patch+json is not supported by mail.example.com/v1beta1, Kind=Relay: the body of the request was in an unknown format - accepted media types include: application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml
    options:
      - text: Adding `--type=merge`.
        correct: true
      - text: Adding `--type=json`.
        why: A JSON patch is a list of operations, and this patch is not one.
      - text: Adding `--validate=false`.
        why: "`kubectl patch` has no such flag. Also, the error is about the type of the patch."
      - text: Writing the patch as YAML.
        why: kubectl turns YAML into JSON, and would send the same type of patch.
    explanation: >-
      Custom resources do not support strategic merge patches, which are the default. A plain merge patch looks the
      same, but replaces a list as a whole.

  - id: scaled-back
    kind: one
    prompt: >-
      An operator made a Deployment from a Relay object. You scale the Deployment to 4, and seconds later it is back at
      2. What should you do?
    options:
      - text: Change the number in the Relay's `spec`.
        correct: true
      - text: Change the number in the Relay's `status`.
        why: The operator writes the status, to report what it has done. It takes its instructions from the `spec`.
      - text: Change the Deployment with `kubectl edit`.
        why: The operator undoes the change, whichever command made it.
      - text: Delete the Deployment, and create it with 4 replicas.
        why: The Relay still asks for 2, so the operator keeps trying to reach that number.
    explanation: >-
      The custom object holds the desired state. The operator makes the objects that it owns match that state.

  - id: delete-definition
    kind: number
    prompt: >-
      There are 3 Relay objects in namespace `east` and 2 in `west`. You run `kubectl delete crd relays.mail.example.com
      -n east`, and the command finishes. Later you install the CRD again. How many Relays are there?
    answer: 0
    unit: objects
    explanation: >-
      A CRD belongs to no namespace, so `-n` does not limit the command. Deleting the CRD deletes all of its objects,
      and installing it again does not bring them back.
