format: 1
activity: build
difficulty: hard
minutes: 9
competencies: [images, multi-container, rolling-updates]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/

values:
  ns: {one_of: [ticket-apps, booking-apps, seating-apps]}
  app: {one_of: [box-office, front-desk, ticket-shop]}
  old: {one_of: ["3.4", "4.7", "6.2"]}
  new: {formula: "old ~ '-patch1'"}
  uid: {between: [30001, 30099]}
  release: {token: 6}
  terms: {token: 6}
  repository: {formula: "'registry.lab.test/' ~ ns ~ '/' ~ app"}

setup:
  - script: publish.sh
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: build
    checks:
      - id: content
        goal: The image is based on the running version, has `terms.txt`, and has no `debug.txt`
        points: 2
        parts:
          - built_image:
              name: ${{ repository }}:${{ new }}
              run: [sh, -c, "cat /site/index.html /site/terms.txt 2>&1; ls /site; true"]
            path: $.output
            reveal: false
            all_of:
              - contains: release ${{ release }}
                message: "`/site/index.html` in the image is not the page of the version that the Deployment ran at the start."
              - contains: terms of sale ${{ terms }}
                message: The user of the image cannot read the given text from `/site/terms.txt`.
              - not: {matches: '(?m)^debug\.txt$'}
                message: The image still has the file `/site/debug.txt`.
          - file: ticket-patch/Dockerfile
            format: text
            matches: (?im)^\s*FROM\s
            message: The Dockerfile has no `FROM` instruction.
      - id: settings
        goal: It has the same user and start command as its base image
        built_image: {name: "${{ repository }}:${{ new }}"}
        reveal: false
        all_of: &settings
          - path: $.user
            equals: "${{ uid }}"
            message: The user of the image is `{found}`. The base image has user ${{ uid }}.
          - path: $.entrypoint
            equals: []
            message: The image has the entrypoint `{found}`. The base image has none.
          - path: $.cmd
            equals: [httpd, -f, -p, "8080", -h, /site]
            in_order: true
            message: The command of the image is `{found}`. The base image has `httpd -f -p 8080 -h /site`.

  - id: push
    checks:
      - id: pushed
        goal: The registry has the new image as `${{ repository }}:${{ new }}`
        built_image:
          name: ${{ repository }}:${{ new }}
          pushed: true
          holds:
            the text of terms.txt: terms of sale ${{ terms }}
            the page of the version that the Deployment ran at the start: release ${{ release }}
        reveal: false
        all_of: *settings
        hint: Push the image again after each build.
      - id: old-tag
        goal: The tag that the Deployment used at the start has not been overwritten
        guard: true
        built_image:
          name: ${{ repository }}:${{ old }}
          pushed: true
          lacks:
            the text of terms.txt, which was not in that version: terms of sale ${{ terms }}
        hint: The new image has been pushed under the old tag.

  - id: update
    checks:
      - id: rest
        goal: Only the images in the spec of the Deployment have changed
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ app }}"]
              except: ["$.spec.template.spec['containers','initContainers'][?@.name!='clock'].image", $.metadata.annotations]
          - object: deployment/${{ app }}
            path: $.spec.template.spec['containers','initContainers'][?@.name!='clock'].imagePullPolicy
            match: all
            equals: Always
            message: The `imagePullPolicy` of a container is now `{found}`. It must stay `Always`.
      - id: images
        goal: Every container that used the old image now uses the new one
        object: deployment/${{ app }}
        path: $.spec.template.spec['containers','initContainers'][?@.name!='clock'].image
        match: all
        image: ${{ repository }}:${{ new }}
      - id: serves
        goal: The Pod is Ready, serves `terms.txt`, and no longer serves `debug.txt`
        needs: [images]
        within: 3
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
          - request: {url: "http://${{ app }}:8080/terms.txt", to: "deployment/${{ app }}"}
            path: $.body
            contains: terms of sale ${{ terms }}
            reveal: false
            message: The Pod serves `{found}` at `/terms.txt`, which is not the given text.
          - request: {url: "http://${{ app }}:8080/debug.txt", to: "deployment/${{ app }}", status: 404}

accepted:
  - changes: ["ticket-patch/Dockerfile: *line*"]
    reason: The Dockerfile is changed after the build. Its instructions are judged in the image, which is still right.
