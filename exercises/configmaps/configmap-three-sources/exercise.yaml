format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [configmaps]
docs:
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]

values:
  ns: {one_of: [falcon, fennel, fern, ferret]}
  pod: {one_of: [kiosk, portal, counter]}
  colour: {one_of: [teal, amber, violet, crimson]}
  columns: {between: [2, 9]}
  host: {one_of: [db-east, db-west, db-main]}
  pool: {between: [11, 48]}
  folder: {one_of: [/etc/shop, /opt/shop, /srv/shop]}
  route: {token: 6}

steps:
  - id: create
    checks:
      - id: literals
        goal: "`theme` has the two keys, and no others"
        object: configmap/theme
        path: $.data
        equals: {colour: "${{ colour }}", columns: "${{ columns }}"}
        default: {}
        message: >-
          ConfigMap `theme` holds `{found}`. The task asks for `colour=${{ colour }}` and `columns=${{ columns }}`, and
          no other key.
      - id: env-file
        goal: "`database` has one key for each setting in the file, and no others"
        object: configmap/database
        path: $.data
        equals: {DB_HOST: "${{ host }}", DB_POOL: "${{ pool }}"}
        reveal: false
        default: {}
        message: >-
          ConfigMap `database` holds `{found}`. It must have one key for each setting in
          `configmap-three-sources/database.env`, with the value from the file, and no other key.
      - id: file
        goal: "`routing` has the whole file under the key `routes.conf`, and no other key"
        object: configmap/routing
        path: $.data
        all_of:
          - {path: "$['routes.conf']", present: true, message: ConfigMap `routing` has no key `routes.conf`.}
          - path: $['routes.conf']
            formula: value | trim
            equals: "/cart cart-${{ route }}\n/help help-desk"
            reveal: false
            message: The key `routes.conf` holds the text `{found}`. It must hold the text that is inside the file `configmap-three-sources/routes-draft.conf`.
          - path: $.*
            count: 1
            message: ConfigMap `routing` has {found} keys. It must have only `routes.conf`.

  - id: use
    checks:
      - id: sources
        goal: Pod `${{ pod }}` has one nginx container, which takes its settings from the three ConfigMaps
        parts:
          - object: pod/${{ pod }}
            all_of:
              - path: $.computed.containers[*]
                count: 1
                message: The Pod has {found} containers. The task asks for one.
              - {path: "$.spec.containers[0].image", image: "nginx:1.27"}
          - references:
              object: pod/${{ pod }}
              variables:
                DB_HOST: configmap/database/DB_HOST
                DB_POOL: configmap/database/DB_POOL
                THEME_COLOUR: configmap/theme/colour
              files: "${{ {folder ~ '/routes.conf': 'configmap/routing/routes.conf'} }}"
      - id: variables
        goal: The running container has the three variables
        needs: [sources]
        within: 10
        exec:
          object: pod/${{ pod }}
          command: [sh, -c, 'echo "DB_HOST=$DB_HOST DB_POOL=$DB_POOL THEME_COLOUR=$THEME_COLOUR"']
        equals: DB_HOST=${{ host }} DB_POOL=${{ pool }} THEME_COLOUR=${{ colour }}
        reveal: false
        message: >-
          The container has `{found}`. It must have `DB_HOST=${{ host }} DB_POOL=${{ pool }} THEME_COLOUR=${{ colour }}`.
          If you fix a ConfigMap, create the Pod again: variables are set only when a container starts.
      - id: mounted
        goal: The running container has the routes in `${{ folder }}/routes.conf`
        needs: [sources]
        within: 10
        exec: {object: "pod/${{ pod }}", command: [cat, "${{ folder }}/routes.conf"]}
        contains: cart-${{ route }}
        reveal: false
        message: The file holds the text `{found}`. It must hold the text that is inside the file `configmap-three-sources/routes-draft.conf`.

accepted:
  - changes:
      - "pod/${{ pod }} spec.containers[whatever].envFrom[0]: colour typed in"
      - "pod/${{ pod }} spec.containers[whatever].envFrom[0]: columns typed in"
    reason: The task asks for no variable `colour` or `columns`. `THEME_COLOUR` is set before them, and still comes from `theme`.
