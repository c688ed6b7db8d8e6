# translates: f365b0a4
format: 1
course: basics
title: クイズ：Kubernetesの基礎
competencies: [workloads]
questions:
  - id: what-is-inside-what
    kind: order
    prompt: 次のものは入れ子の関係になっています。小さいものから大きいものの順に並べてください。
    items: [コンテナ, Pod, ノード, クラスター]
    explanation: >-
      コンテナは、イメージをもとに動いている実体です。Podには1つ以上のコンテナがあり、1つのノード上で動きます。ノードは、クラスターを構成する1台のマシンです。

  - id: cannot-pull
    kind: output
    prompt: このPodは起動しません。理由を詳しく表示するコマンドはどれですか。
    output: |
      $ kubectl get pods
      NAME   READY   STATUS             RESTARTS   AGE
      shop   0/1     ImagePullBackOff   0          21s
    options:
      - text: "`kubectl describe pod shop`"
        correct: true
      - text: "`kubectl logs shop`"
        why: ログに入るのはプログラムの出力ですが、プログラムはまだ起動していません。
      - text: "`kubectl exec -it shop -- sh`"
        why: "`exec`には実行中のコンテナが必要ですが、このPodにはありません。"
      - text: "`kubectl explain pod`"
        why: "`explain`は、ある種類のフィールドを説明するコマンドです。個々のPodのことはわかりません。"
    explanation: >-
      このステータスは、ノードがイメージをプルできないことを表します。タグが存在しないなどの理由は、`kubectl describe`の末尾のイベントでわかります。

  - id: other-namespace
    kind: output
    prompt: 現在のNamespaceは`default`です。2つ目のコマンドが失敗するのはなぜですか。
    output: |
      $ kubectl get pods -A -l app=billing
      NAMESPACE   NAME      READY   STATUS    RESTARTS   AGE
      finance     billing   1/1     Running   0          2s
      $ kubectl logs billing
      error: error from server (NotFound): pods "billing" not found in namespace "default"
    options:
      - text: Podが別のNamespaceにあり、`-n finance`が必要だから。
        correct: true
      - text: "`kubectl logs pod billing`のように、種類の指定が必要だから。"
        why: "`kubectl logs`はPodの名前を受け取るので、それでは`pod`という名前のPodを探してしまいます。"
      - text: Podがまだ何も出力していないから。
        why: ログが空の場合は、何も表示されず、エラーにもなりません。
      - text: Podはすでに削除されていて、名前だけが一覧に残っているから。
        why: 1つ目のコマンドから、Podが動いていることがわかります。
    explanation: >-
      `-A`はすべてのNamespaceのPodを一覧表示し、最初の列で各Podの場所がわかります。ほかのコマンドは、`-n`がなければ現在のNamespaceしか見ません。

  - id: list-by-label
    kind: command
    prompt: Namespace `shop`で、ラベル`tier=web`が付いたPodを一覧表示してください。
    commands:
      - kubectl get pods -n shop -l tier=web
      - kubectl get pods -n shop -l 'tier in (web)'
    explanation: >-
      `kubectl get pods -n shop -l tier=web`では、`-n`でNamespaceを選び、`-l`でラベルセレクターを指定しています。

  - id: two-labels
    kind: output
    prompt: "`kubectl delete pods -l app=shop,env=test`を実行すると、どのPodが削除されますか。"
    output: |
      $ kubectl get pods --show-labels
      NAME     READY   STATUS    RESTARTS   AGE   LABELS
      apple    1/1     Running   0          2s    app=shop,env=prod
      cherry   1/1     Running   0          2s    app=shop,env=test
      lemon    1/1     Running   0          2s    app=blog,env=test
      mango    1/1     Running   0          2s    app=shop,env=test,team=sales
    options:
      - text: "`cherry`と`mango`"
        correct: true
      - text: "`cherry`だけ"
        why: "`mango`も両方のラベルを持っています。3つ目のラベルは関係ありません。"
      - text: "`apple`、`cherry`、`mango`"
        why: "`apple`には`app=shop`がありますが、`env=test`がありません。"
      - text: 4つすべて
        why: カンマは「かつ」の意味です。片方のラベルだけでは選ばれません。
    explanation: セレクターは、指定したラベルをすべて持つオブジェクトを選びます。ほかのラベルが付いていてもかまいません。

  - id: count-containers
    kind: number
    prompt: |
      この`spec`を持つPodには、コンテナがいくつありますか。

      ```yaml
      spec:
        containers:
        - name: web
          image: nginx:1.27
          env:
          - name: MODE
            value: test
          - name: COLOR
            value: green
        - image: redis:7.4
          name: cache
      ```
    answer: 2
    explanation: >-
      リスト`containers`の要素は、`web`と`cache`の2つです。残りの2つのハイフンは`env`の下にインデントされているので、`web`の環境変数です。要素は`name`で始まるとはかぎりません。

  - id: unknown-field
    kind: output
    prompt: このマニフェストは、どう修正すればよいですか。
    output: |
      $ cat wiki.yaml
      apiVersion: v1
      kind: Pod
      metadata:
        name: wiki
      labels:
        team: sales
      spec:
        containers:
        - name: web
          image: nginx:1.27
      $ kubectl apply -f wiki.yaml
      Error from server (BadRequest): error when creating "wiki.yaml": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "labels"
    options:
      - text: "`labels`とその下の行のインデントを、スペース2つ分増やす。"
        correct: true
      - text: "`labels`を`label`に変える。"
        why: 名前は合っています。フィールドの場所が間違っています。
      - text: "`team`の前にハイフンを付ける。"
        why: それではリストになりますが、ラベルはリストではありません。
      - text: "`labels`とその下の行を、ファイルの末尾に移す。"
        why: フィールドの順序に意味はありません。フィールドがどこに属するかは、インデントで決まります。
    explanation: >-
      ラベルは`metadata.labels`に書きます。ここでは`labels`がインデントされていないため、Pod直下のフィールドになっていますが、Podにそのようなフィールドはありません。

  - id: dry-run
    kind: one
    prompt: "`kubectl run blog --image=nginx:1.27 --dry-run=client -o yaml > blog.yaml`を実行すると、何が作成されますか。"
    options:
      - text: マニフェストのファイルだけで、Podは作成されない
        correct: true
      - text: マニフェストのファイルと、実行中のPod
        why: "`--dry-run=client`を付けると、kubectlはPodを作成しません。"
      - text: ファイルが適用されるまで待機するPod
        why: クラスターには何も作成されていないので、`kubectl get pods`にも表示されません。
      - text: 1回実行されたPodのログのファイル
        why: コンテナは起動されていません。`-o yaml`が出力するのはマニフェストです。
    explanation: >-
      マニフェストのひな形をすばやく作る方法です。ファイルを編集してから、`kubectl apply -f blog.yaml`でPodを作成します。

  - id: vim-keys
    kind: order
    prompt: "`kubectl edit`でvimを開いて、Serviceを変更します。手順を正しい順に並べてください。"
    items:
      - "`kubectl edit service web`を実行する"
      - "`i`を押す"
      - 新しい値を入力する
      - Escを押す
      - "`:wq`と入力してEnterを押す"
    explanation: >-
      vimはノーマルモードで起動します。`i`で挿入モードに入り、Escで抜けます。`:wq`で保存して終了すると、kubectlが変更を適用します。変更せずに終了するには、`:q!`と入力します。

  - id: scale
    kind: command
    prompt: Deployment `cart`は現在のNamespaceにあります。エディターを使わずに、レプリカ数を4に変更してください。
    commands:
      - kubectl scale deployment cart --replicas=4
    explanation: >-
      `kubectl scale deployment cart --replicas=4`で、望むレプリカ数を変更します。するとKubernetesが、4つ動いている状態になるまでPodを作成または削除します。

  - id: deleted-pod
    kind: several
    prompt: >-
      Deployment `web`のレプリカ数は3で、Service `web`がそのPodを選んでいます。`kubectl exec`でPodの1つにファイルを作成し、その後、そのPodを削除しました。1分後の状態として正しいものはどれですか。
    options:
      - text: DeploymentのPodは、再び3つになっている。
        correct: true
        why: Deploymentは、足りなくなったPodを補います。
      - text: Serviceは、新しいPodにもリクエストを送る。
        correct: true
        why: 新しいPodにはPodテンプレートのラベルが付くので、Serviceのセレクターで見つかります。
      - text: 新しいPodは、削除したPodと同じ名前になる。
        why: DeploymentのPodには毎回、末尾がランダムな新しい名前が付きます。
      - text: 新しいPodにも、作成したファイルがある。
        why: 新しいコンテナはイメージから起動します。ファイルは古いコンテナにしかありませんでした。
      - text: ServiceのIPアドレスが変わっている。
        why: Podが入れ替わっても、Serviceの名前とアドレスは変わりません。
    explanation: >-
      Podは置き換えられ、古いPodのものは何も残りません。DeploymentとServiceは残るので、クライアントは同じ名前を使い続けられます。

  - id: find-a-field
    kind: one
    prompt: >-
      コンテナのフィールド名を忘れてしまいました。コンテナに指定できるすべてのフィールドを一覧表示するコマンドはどれですか。
    options:
      - text: "`kubectl explain pod.spec.containers`"
        correct: true
      - text: "`kubectl describe pod.spec.containers`"
        why: "`describe`は、存在するオブジェクトの詳細を表示します。パスは指定できません。"
      - text: "`kubectl get pod web -o yaml`"
        why: 表示されるのは、1つのPodに設定されているフィールドだけです。ほかに設定できるフィールドはわかりません。
      - text: "`kubectl run --help`"
        why: 表示されるのはコマンドのフラグです。ほとんどのフィールドには、対応するフラグがありません。
    explanation: >-
      `kubectl explain`に種類とパスを渡すと、その階層の各フィールドの説明が表示されます。クラスターに問い合わせるので、インターネットは必要ありません。
