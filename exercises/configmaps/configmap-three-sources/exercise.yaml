format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [configmaps]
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
        goal: "`theme` has the two keys"
        object: configmap/theme
        path: $.data
        all_of:
          - {path: $.colour, equals: "${{ colour }}"}
          - {path: $.columns, equals: "${{ columns }}"}
      - id: env-file
        goal: "`database` has a key for each setting in the file"
        object: configmap/database
        path: $.data
        contains: {DB_HOST: "${{ host }}", DB_POOL: "${{ pool }}"}
        reveal: false
        hint: Each setting in the file should be a key of its own, with the value that the file gives it.
      - id: file
        goal: "`routing` has the whole file under the key `routes.conf`"
        object: configmap/routing
        path: $.data['routes.conf']
        formula: value | trim
        equals: "/cart cart-${{ route }}\n/help help-desk"
        reveal: false

  - id: use
    checks:
      - id: sources
        goal: Pod `${{ pod }}` takes its settings from the three ConfigMaps
        object: pod/${{ pod }}
        path: $.spec
        all_of:
          - {path: "$.containers[0].image", image: "nginx:1.27"}
          - path: $.containers[0]..[?@.configMapRef.name=='database' || @.configMapKeyRef.name=='database']
            match: any
            present: true
            message: No variable of the container comes from ConfigMap `database`.
          - path: $.containers[0]..[?@.configMapRef.name=='theme' || @.configMapKeyRef.name=='theme']
            match: any
            present: true
            message: No variable of the container comes from ConfigMap `theme`.
          - path: $.volumes..configMap.name
            match: any
            equals: routing
            message: No volume of the pod comes from ConfigMap `routing`.
      - id: variables
        goal: Its container has the variables
        needs: [sources]
        within: 10
        exec:
          object: pod/${{ pod }}
          command: [sh, -c, 'echo "DB_HOST=$DB_HOST DB_POOL=$DB_POOL THEME_COLOUR=$THEME_COLOUR"']
        equals: DB_HOST=${{ host }} DB_POOL=${{ pool }} THEME_COLOUR=${{ colour }}
        reveal: false
        message: The container has `{found}`. Variables are set once, when a container starts.
      - id: mounted
        goal: It can read `${{ folder }}/routes.conf`
        needs: [sources]
        within: 10
        exec: {object: "pod/${{ pod }}", command: [cat, "${{ folder }}/routes.conf"]}
        contains: cart-${{ route }}
        reveal: false
