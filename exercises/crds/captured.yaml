# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f crd.yaml
    kubectl wait --for=condition=Established crd/shelves.library.example.com --timeout=60s
  output: |
    customresourcedefinition.apiextensions.k8s.io/shelves.library.example.com created
    customresourcedefinition.apiextensions.k8s.io/shelves.library.example.com condition met
- command: |
    kubectl get crds -o name
    kubectl api-resources --api-group=library.example.com
  output: |
    customresourcedefinition.apiextensions.k8s.io/shelves.library.example.com
    NAME      SHORTNAMES   APIVERSION               NAMESPACED   KIND
    shelves   shf          library.example.com/v1   true         Shelf
- command: |
    kubectl explain shelves.spec
  output: |
    GROUP:      library.example.com
    KIND:       Shelf
    VERSION:    v1

    FIELD: spec <Object>


    DESCRIPTION:
        <empty>
    FIELDS:
      access	<string>
      enum: open, staff
        <no description>

      books	<integer>
        <no description>

      subject	<string> -required-
        What the books are about.
- command: |
    kubectl apply -f shelf.yaml
    kubectl get shelves
    kubectl get shf by-the-door -o jsonpath='{.spec}{"\n"}'
  output: |
    shelf.library.example.com/by-the-door created
    NAME          AGE
    by-the-door   2s
    {"access":"open","books":35,"subject":"travel"}
- command: |
    kubectl apply -f invalid.yaml
  output: |
    The Shelf "upstairs" is invalid:
    * spec.access: Unsupported value: "Staff": supported values: "open", "staff"
    * spec.books: Invalid value: "string": spec.books in body must be of type integer: "string"
    * spec.subject: Required value
- command: |
    kubectl apply -f misspelt.yaml
  output: |
    Error from server (BadRequest): error when creating "misspelt.yaml": Shelf in version "v1" cannot be handled as a Shelf: strict decoding error: unknown field "spec.book"
- command: |
    kubectl apply -f misspelt.yaml --validate=false
    kubectl get shelf cellar -o jsonpath='{.spec}{"\n"}'
  output: |
    shelf.library.example.com/cellar created
    {"access":"open","subject":"maps"}
- command: |
    kubectl patch shelf by-the-door --type=merge -p '{"spec": {"books": 40}}'
  output: |
    shelf.library.example.com/by-the-door patched
