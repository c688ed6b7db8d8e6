# translates: b305378e
format: 1
course: probes
title: クイズ：Probeとオブザーバビリティ
competencies: [probes, monitoring, logs, debugging]
questions:
  - id: running-not-ready
    kind: output
    prompt: >-
      次の3つのPodは、あるServiceの背後にあります。Probeは、タイミングがデフォルトのReadiness Probeだけです。ReadyでないPodのProbeが失敗し続けると、そのPodはどうなりますか。
    output: |
      $ kubectl get pods -l app=shop
      NAME                    READY   STATUS    RESTARTS   AGE
      shop-5bfbd7679d-k7b7k   0/1     Running   0          37s
      shop-5bfbd7679d-l7qhw   1/1     Running   0          37s
      shop-5bfbd7679d-lmnjn   1/1     Running   0          37s
      $ kubectl get events -o custom-columns=MESSAGE:.message | grep -m1 statuscode
      Readiness probe failed: HTTP probe failed with statuscode: 503
    options:
      - text: コンテナは動き続け、Serviceからは何も送られない。
        correct: true
      - text: 3回連続で失敗すると、kubeletがコンテナを再起動する。
        why: それはLiveness Probeの動作です。Readiness Probeが何かを強制終了することはありません。
      - text: ReplicaSetがPodを削除し、新しいPodを作成する。
        why: ReplicaSetはReadyでないPodもレプリカとして数えるので、置き換えが必要だとは判断しません。
      - text: まだ`Running`なので、リクエストの3分の1を受け取り続ける。
        why: Serviceが見るのは、Readyかどうかです。`Running`は、コンテナが起動していて、まだ終了していないことを示すだけです。
    explanation: >-
      Readiness Probeの失敗は、「今は何も送らないでください」という意味です。PodのエンドポイントがReadyでないとマークされるだけで、ほかには何も起きません。Probeは引き続き実行され、成功すればトラフィックが戻ります。

  - id: while-starting
    kind: one
    prompt: >-
      あるコンテナに、Startup Probe、Readiness Probe、Liveness Probeが設定されています。起動から40秒が経ちました。Startup Probeはまだ成功していませんが、失敗の上限までには十分な余裕があります。ほかの2つのProbeはどうなっていますか。
    options:
      - text: どちらも実行されず、PodはReadyではない。
        correct: true
      - text: どちらも実行されず、その間PodはReadyである。
        why: Startup Probeが成功していないコンテナはReadyではないので、トラフィックは届きません。
      - text: Readiness Probeは実行され、Liveness Probeは待機している。
        why: Startup Probeは、Liveness ProbeだけでなくReadiness Probeも待たせます。
      - text: どちらも実行され、失敗は後で数えるために記録される。
        why: どちらもまったく実行されないので、数える失敗もありません。
    explanation: >-
      Startup Probeは「待ってください」という意味で、一度成功するまでほかの2つのProbeを待たせます。成功した後は、そのコンテナでは二度と実行されず、ほかの2つに引き継がれます。

  - id: restart-cures
    kind: several
    prompt: "**Liveness Probe**から呼び出されるエンドポイントを実装しています。失敗を返すべきなのは、どの状態のときですか。"
    options:
      - text: 2つのスレッドがデッドロックし、どのリクエストも完了しない。
        correct: true
        why: 新しいプロセスは、ロックを何も保持していない状態で始まります。
      - text: バグのせいで、プールのコネクションがすべてリークした。
        correct: true
        why: 新しいプロセスは、プールのコネクションがすべて使える状態で始まります。
      - text: データベースがメンテナンスで停止している。
        why: アプリケーションを再起動しても、データベースは復旧しません。
      - text: キャッシュをまだ読み込んでいる途中で、応答が遅い。
        why: 再起動すると読み込んだ分が失われ、また最初から待つことになります。
      - text: トラフィックの急増で、リクエストのキューが一時的に満杯になった。
        why: 負荷の高いレプリカを強制終了すると、その負荷がほかのレプリカに移り、次々に失敗します。
    explanation: >-
      再起動すれば直るかどうかを考えてください。Liveness Probeで検出するのは、プロセスの内部で行き詰まった状態だけです。待てば直る状態は、Readiness Probeで検出します。

  - id: restart-storm
    kind: output
    prompt: >-
      データベースが停止しています。`orders`のLiveness ProbeとReadiness Probeは、どちらもデータベースを確認する`/readyz`を呼び出しています。今後データベースがどれだけ長く停止しても再起動されず、しかも処理できないPodにはトラフィックが流れないようにするには、どう変更すればよいですか。
    output: |
      $ kubectl get events --field-selector reason=Killing -o custom-columns=POD:.involvedObject.name,MESSAGE:.message
      POD                       MESSAGE
      orders-777d8b58bd-m7vbx   Container app failed liveness probe, will be restarted
      orders-777d8b58bd-s2jzg   Container app failed liveness probe, will be restarted
      orders-777d8b58bd-vj2ww   Container app failed liveness probe, will be restarted
    options:
      - text: Liveness Probeを、プロセスだけを調べるパスに向ける。
        correct: true
      - text: Readiness Probeを、プロセスだけを調べるパスに向ける。
        why: 強制終了の原因はLiveness Probeです。強制終了が続くうえに、データベースを使えないPodにもトラフィックが流れてしまいます。
      - text: Liveness Probeの`failureThreshold`を3から12に増やす。
        why: 強制終了を先延ばしにするだけです。障害が長引けば、やはりすべてのレプリカが一斉に再起動されます。
      - text: レプリカを増やし、再起動の合間にあるものが常に残るようにする。
        why: どのレプリカも同じデータベースに問い合わせるので、増やしたレプリカも一緒に失敗し、強制終了されます。
    explanation: >-
      これらのコンテナは、どれも壊れていませんでした。依存先を調べるLiveness Probeは、すべてのレプリカを一斉に強制終了させます。しかもバックオフが最大5分まで延びるため、データベースの復旧後も止まったままになります。データベースの確認は、Readiness Probeに任せてください。

  - id: frozen-process
    kind: one
    prompt: >-
      Webサーバーがたった今デッドロックしました。プロセスは生きていてポート8080も開いたままですが、リクエストにはまったく応答しません。次の実行で失敗するLiveness Probeはどれですか。
    options:
      - text: ポート8080の`/healthz`に対する`httpGet`
        correct: true
      - text: ポート8080に対する`tcpSocket`
        why: 待ち受け中のポートへの接続は、プロセスが関与しなくてもカーネルが確立するので、成功します。
      - text: プロセスを探す`pgrep server`の`exec`
        why: デッドロックしていてもプロセスは存在するので、コマンドの終了コードは0になります。
      - text: 起動時に作られるファイルを読む`cat /tmp/started`の`exec`
        why: その後プロセスに何が起きても、ファイルは残ったままです。
    explanation: >-
      Probeで確認できるのは、アプリケーションに実際にやらせたことだけです。HTTPのProbeには応答が必要なので、タイムアウトして失敗します。gRPCサーバーなら、`grpc`のProbeで同じことができます。

  - id: http-passes
    kind: several
    prompt: "`path`と`port`だけを設定した`httpGet`のProbeがあります。成功とみなされる応答はどれですか。"
    options:
      - text: すぐに返る、ボディのない204
        correct: true
        why: ステータスが200〜399なら、どれでも成功です。
      - text: 'すぐに返る、ボディが`{"status": "down"}`の200'
        correct: true
        why: ボディは結果に影響しません。
      - text: 同じホストのログインページへの302(そのページはすぐに200を返す)
        correct: true
        why: kubeletはリダイレクトをたどるので、ログインページの応答がアプリケーションの応答として通ってしまいます。
      - text: 3秒後に返る、ボディが`ok`の200
        why: "`timeoutSeconds`のデフォルトは1で、それより遅い応答は失敗になります。"
      - text: パスワードを要求する正常なサーバーから、すぐに返る401
        why: サーバーがどれだけ正常でも、400以上のステータスはすべて失敗です。
    explanation: >-
      kubeletが見るのは、ステータスが200〜399であることと、タイムアウトまでに応答があることの2点です。エンドポイントが異常を伝えるには、ステータスを使う必要があります。

  - id: detection-delay
    kind: number
    prompt: |
      あるコンテナに、次のLiveness Probeが設定されています。

      ```yaml
      livenessProbe:
        httpGet: {path: /healthz, port: 8080}
        initialDelaySeconds: 120
        periodSeconds: 5
        failureThreshold: 4
      ```

      1時間正常に動いた後、`/healthz`が遅延なく500を返すようになりました。kubeletがコンテナの強制終了を決めるまでに、最大で何秒かかりますか。
    answer: 20
    unit: 秒
    explanation: >-
      最も遅くなるのは、Probeが成功した直後に障害が始まる場合で、4回失敗するまでに4 × 5 = 20秒かかります。最も早いのはProbeの直前に始まる場合で、15秒です。答えは140ではありません。初期遅延はコンテナの起動ごとに一度だけ適用されるもので、とうに過ぎています。

  - id: startup-budget
    kind: number
    prompt: |
      あるコンテナに、次のStartup Probeが設定されています。アプリケーションが立ち上がるまで、Probeは毎回すぐに失敗します。

      ```yaml
      startupProbe:
        tcpSocket: {port: 8080}
        initialDelaySeconds: 25
        periodSeconds: 10
        failureThreshold: 12
      ```

      kubeletが強制終了を決めるのは、**最も早い場合**でコンテナの起動から何秒後ですか。
    answer: 135
    unit: 秒
    explanation: >-
      1回目は早ければ25秒の時点で実行され、12回目はその11周期後なので、25 + 11 × 10 = 135です。アプリケーションに保証されるのは、ここまでです。よくある10 × 12 = 120という計算は、初期遅延を忘れているうえに、周期を1つ多く数えています。145は、最も早い場合ではなく最も遅い場合の値です。

  - id: slow-start
    kind: one
    prompt: >-
      起動に10秒から4分かかるアプリケーションがあり、起動の途中で何度もLiveness Probeに強制終了されています。起動後のハングは、速く起動した直後であっても、約30秒以内に検知する必要があります。何を変更しますか。
    options:
      - text: 5分間まで許容するStartup Probeを追加する。
        correct: true
      - text: 5分間まで許容するReadiness Probeを追加する。
        why: Readiness Probeは、Liveness Probeを待たせません。2つは並行して実行されるので、強制終了は続きます。
      - text: Liveness Probeの`initialDelaySeconds`を300にする。
        why: 10秒で起動した場合、5分近くの間アプリケーションがまったく監視されません。
      - text: Liveness Probeの`failureThreshold`を31にする。
        why: 起動時間はカバーできますが、その後のハングも、31回失敗するまで検知されなくなります。
    explanation: >-
      Startup Probeは最初に成功した時点で終わるので、持ち時間をたっぷり取っておいても、起動が速いときに損をすることはありません。Liveness Probeは厳しい設定のままにできます。

  - id: shutdown-order
    kind: order
    prompt: >-
      Podを削除します。コンテナには5秒間の`preStop`フックがあり、プロセスはSIGTERMを無視します。起きることを順に並べてください。
    items:
      - Podが終了中としてマークされる。
      - "`preStop`フックが実行される。"
      - プロセスにSIGTERMが送られる。
      - プロセスにSIGKILLが送られる。
      - Podが`kubectl get pods`に表示されなくなる。
    explanation: >-
      SIGTERMをフックより前に置きたくなりますが、シグナルが送られるのはフックが終わってからです。だからこそ、フックを時間稼ぎに使えます。SIGKILLは猶予期間が過ぎたときに送られ、Podのオブジェクトはコンテナが停止して初めて削除されます。エンドポイントの除外は、これらと並行して進むため、リストには含めていません。

  - id: endpoint-race
    kind: one
    prompt: >-
      あるサーバーは、SIGTERMを受けるとすぐにポートを閉じ、処理中のリクエストを終えてから終了します。新しいPodには、処理できるようになるまでトラフィックは流れません。それでもロールアウトのたびに、古いPodが削除されるタイミングで接続がいくつか拒否されます。これを解決するのはどれですか。
    options:
      - text: 数秒間スリープする`preStop`フックを追加する
        correct: true
      - text: "`terminationGracePeriodSeconds`を30から120に増やす"
        why: 猶予期間は上限にすぎません。SIGTERMがすぐに送られ、ポートがすぐに閉じることに変わりはありません。
      - text: Readiness Probeを毎秒実行する
        why: 削除した時点で、エンドポイントはすでにReadyでないとマークされます。時間がかかるのは、それがプロキシに伝わるまでです。
      - text: "`maxUnavailable`が0のPodDisruptionBudgetを作成する"
        why: ロールアウトはバジェットを参照しません。また、バジェットでPodの停止のしかたが変わることもありません。
    explanation: >-
      コンテナの停止とエンドポイントの除外は同時に始まり、互いを待ちません。そのため少しの間、一部のプロキシは新しい接続をそのPodに送り続けます。SIGTERMの前に短いスリープを入れれば、その間もポートを開いておけます。

  - id: grace-left
    kind: number
    prompt: >-
      `terminationGracePeriodSeconds: 45`のPodがあり、そのコンテナには10秒間スリープする`preStop`フックがあります。このPodを削除したとき、SIGTERMからSIGKILLまでにアプリケーションが使える時間は何秒ですか。
    answer: 35
    unit: 秒
    explanation: >-
      フックの実行時間は猶予期間から差し引かれるので、残りは45 − 10 = 35秒です。45ではありません。カウントが始まるのは、SIGTERMの時点ではなくフックの実行前です。

  - id: no-termination-message
    kind: output
    prompt: >-
      このアプリケーションは、終了する前に原因を標準エラー出力に出力します。ファイルには何も書きません。イメージを変更せずに、その原因をLast Stateに表示するには、どうすればよいですか。
    output: |
      $ kubectl describe pod ledger | grep -A2 'Last State'
          Last State:     Terminated
            Reason:       Error
            Exit Code:    1
    options:
      - text: "`terminationMessagePolicy`を`FallbackToLogsOnError`にする。"
        correct: true
      - text: "`terminationMessagePath`を`/dev/termination-log`にする。"
        why: それはもともとのデフォルト値です。ファイルが空なのは、アプリケーションが何も書き込まないからです。
      - text: ログを`/dev/termination-log`にコピーする`preStop`フックを追加する。
        why: フックが実行されるのは、kubeletがコンテナを停止するときです。プロセスが自分で終了したときには実行されません。
      - text: メッセージが消されないように、`restartPolicy`を`Never`にする。
        why: 何も消されてはいません。Last Stateには1つ前のコンテナのメッセージが残りますが、そのメッセージが最初からなかったのです。
    explanation: >-
      アプリケーションが書き込まない限り、終了ログを見てもコンテナが終了した原因はわかりません。理由と終了コードは、ランタイムが報告するものです。`FallbackToLogsOnError`を指定すると、ファイルが空のままコンテナが異常終了したときに、ログの末尾がメッセージになります。

  - id: pdb-covers
    kind: several
    prompt: >-
      Deployment `api`のPodDisruptionBudgetで、ALLOWED DISRUPTIONSが0になっています。**この状態でも**ReadyなPodを止めることができるのはどれですか。
    options:
      - text: いずれかのPodに対する`kubectl delete pod`
        correct: true
        why: 通常の削除は、Eviction APIを経由しません。
      - text: 新しいイメージへのローリングアップデート
        correct: true
        why: ロールアウトが従うのは、バジェットではなくDeployment自身の`maxUnavailable`です。
      - text: メモリが不足したときのkubelet
        correct: true
        why: kubeletは独自に退避を行い、バジェットを無視します。
      - text: Podがあるノードに対する`kubectl drain --ignore-daemonsets`
        why: ドレインはPodごとにEviction APIへ退避を依頼するので、バジェットに余裕ができるまで拒否されます。
      - text: Eviction APIを呼び出すノードのオートスケーラー
        why: 呼び出し元が何であれ、このAPIを使う限りバジェットが適用されます。
    explanation: >-
      バジェットは自発的な中断すべてに効くとよく言われますが、実際に効くのはEviction APIに対してだけです。

  - id: pdb-none-to-spare
    kind: output
    prompt: >-
      このバジェットの対象は、次の3つのPodだけです。ReadyなPodの1つが動いているノードのドレインが、何度も拒否されます。なぜですか。
    output: |
      $ kubectl get pdb
      NAME      MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
      api-pdb   2               N/A               0                     0s
      $ kubectl get pods -l app=api
      NAME                   READY   STATUS    RESTARTS   AGE
      api-5489474967-dvn4x   0/1     Running   0          12s
      api-5489474967-fqhhc   1/1     Running   0          12s
      api-5489474967-plvsv   1/1     Running   0          12s
    options:
      - text: ReadyなPodが2つしかなく、バジェットがその両方を必要とするから。
        correct: true
      - text: バジェットに`maxUnavailable`の指定がなく、0とみなされるから。
        why: バジェットには、`minAvailable`と`maxUnavailable`のどちらか一方を指定します。N/Aは、使われていないほうを示しています。
      - text: 最小数が2の場合、1つ止めるにはレプリカが4つ以上必要だから。
        why: Readyなレプリカが3つあれば、1つ止めても2つ残るので十分です。
      - text: "`--force`を付けずにドレインを開始したから。"
        why: このフラグは、コントローラーに管理されていないPodのためのものです。バジェットを無効にするものではありません。
    explanation: >-
      バジェットが数えるのは、実行中のPodではなくReadyなPodです。ReadyなPodが2つで、必要な数も2つなので、1つも退避できません。Readyでないレプリカを直せば、ドレインは先に進みます。

  - id: verify-function
    kind: one
    prompt: >-
      Service `shop`とそのDeploymentのポートを変更しました。Podはすべて`1/1 Running`です。ほかのPodから本当にこのサービスを使えることを確かめられるのは、どの方法ですか。
    options:
      - text: 別のPodから、`http://shop/`の実際のルートにリクエストを送る。
        correct: true
      - text: "`shop`のPodの中から、`localhost`の実際のルートにリクエストを送る。"
        why: アプリケーションは確認できますが、Serviceと、そのセレクターや`targetPort`を経由しません。
      - text: "`kubectl rollout status`で、ロールアウトの完了を確認する。"
        why: Probeの結果をなぞっているだけです。kubeletは、Serviceを経由せずPodに直接Probeを実行します。
      - text: ServiceのEndpointSliceに、全PodがReadyとして載っていることを確認する。
        why: それで確認できるのはセレクターです。`targetPort`が何も待ち受けていない番号でも、Podは一覧に載ります。
    explanation: >-
      Readyが意味するのは、ある1つのエンドポイントがkubeletに合格となる応答を1回返した、ということです。名前、セレクター、ポート、ルートをまとめて確認できるのは、ユーザーと同じ経路を通るリクエストだけです。

  - id: logs-previous
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `ledger`には、コンテナ`proxy`と`app`があります。コンテナ`app`がクラッシュし、たった今再起動されました。クラッシュしたほうの`app`コンテナのログをすべて表示してください。
    commands:
      - kubectl logs ledger -c app --previous
    explanation: >-
      `kubectl logs ledger -c app --previous`です。短縮形の`-p`も使えます。`--previous`がないと、クラッシュについて何も記録されていない新しいコンテナのログが表示されます。`-c`がないと、kubectlはPodのデフォルトのコンテナを選びますが、それはもう一方のコンテナかもしれません。

  - id: logs-since
    kind: command
    prompt: >-
      Namespace `edge`のPod `gateway`には、コンテナが1つあります。現在のNamespaceは、これとは別です。このPodが直近15分間に出力したログを表示してください。
    commands:
      - kubectl logs gateway -n edge --since=15m
      - kubectl logs gateway -n edge --since=15m --all-containers
    explanation: >-
      `kubectl logs gateway -n edge --since=15m`です。時間には単位が必要です。`--tail=15`は分数ではなく行数の指定で、`--since-time`にはタイムスタンプを渡します。

  - id: logs-tail
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `web`には、コンテナ`nginx`と`shipper`があります。`shipper`のログの末尾20行だけを表示し、プロンプトに戻るようにしてください。パイプは使わないでください。
    commands:
      - kubectl logs web -c shipper --tail=20
    explanation: >-
      `kubectl logs web -c shipper --tail=20`です。`tail`コマンドの感覚で`-n 20`と書かないでください。kubectlの`-n`はNamespaceの指定です。また、`-f`を付けるとログが開いたままになります。

  - id: exec-shell
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `cart`には、コンテナ`app`と`cache`があります。実行中のコンテナ`cache`で、ターミナル付きの対話的な`sh`を開いてください。
    commands:
      - kubectl exec -it cart -c cache -- sh
    explanation: >-
      `kubectl exec -it cart -c cache -- sh`です。`-i`は入力をコンテナに渡し、`-t`はシェルにターミナルを割り当てます。`--`より後ろはすべてコンテナに渡されるので、末尾に`-c cache`を書くと`sh`の引数になってしまいます。

  - id: debug-no-shell
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `payments`のコンテナ`app`は、イメージにシェルが入っていません。イメージ`busybox`の一時的なコンテナを、`app`のプロセスが見えるように同じPodに追加し、ターミナル付きで対話的にアタッチしてください。コンテナの名前とプロファイルは、kubectlに任せてください。
    commands:
      - kubectl debug -it payments --image=busybox --target=app
      - kubectl debug -it payments --image=busybox --target=app -- sh
      - kubectl debug -it payments --image=busybox --target=app --attach
      - kubectl debug -it payments --image=busybox --target=app --attach -- sh
    explanation: >-
      `kubectl debug -it payments --image=busybox --target=app`で、自前のツールを備えたエフェメラルコンテナを追加できます。`--target`を付けると、このコンテナは`app`のプロセス名前空間に入ります。`-c`にその効果はなく、ここでは新しいコンテナの名前の指定になります。`kubectl exec`は、コンテナにもともとあるプログラムしか実行できないので、役に立ちません。

  - id: constant-message
    kind: one
    prompt: >-
      失敗した決済を原因別に集計することも、ある注文に関する行をすべて探すこともできるようにしたいと考えています。両方の目的に最も適したログの行はどれですか。
    options:
      - text: '`{"msg": "payment failed", "order": 8812, "cause": "timeout"}`'
        correct: true
      - text: '`{"msg": "payment for order 8812 failed because of a timeout"}`'
        why: JSONではありますが、値が文の中に埋め込まれています。値について調べるたびに、パターンを書く必要があります。
      - text: '`{"msg": "payment 8812 failed", "cause": "timeout"}`'
        why: メッセージが注文ごとに異なるのでグループ化できず、注文のフィールドもありません。
      - text: '`{"msg": "payment failed", "details": "order 8812, timeout"}`'
        why: メッセージは固定ですが、2つの値が1つの文字列に入っているので、後から分解する必要があります。
    explanation: >-
      メッセージは固定の文字列にして、値ごとに専用のフィールドを設けてください。そうすれば、メッセージがイベントの種類を表し、フィールドで正確に絞り込みやグループ化ができます。

  - id: error-level
    kind: several
    prompt: 注文サービスがERRORレベルで記録すべきものはどれですか。
    options:
      - text: 注文をデータベースに書き込めなかったため、500を返した。
        correct: true
        why: 正しい注文を受け取ったのに、保存できませんでした。
      - text: 202を返した後で、キューに入れた注文を失った。
        correct: true
        why: ステータスは正常に見えますが、サービスは約束した処理を果たしていません。
      - text: パスワードが間違っていたため、401を返した。
        why: 間違ったパスワードを拒否するのは、サービスとして正しい動作です。
      - text: その番号の注文が存在しないため、404を返した。
        why: その問い合わせに対しては、これが正しい応答です。
      - text: クライアントの不正なJSONの解析で例外が発生したため、400を返した。
        why: 例外が発生したかどうかは、判断の基準ではありません。原因はクライアント側にあり、サービスは正しく処理しています。
    explanation: >-
      ERRORは、システムが自分の責務を果たせなかったことを意味します。4xxは、正しく処理されたリクエストです。こうした行をERRORで記録すると、誰かが対応すべき行が埋もれてしまいます。

  - id: wide-to-narrow
    kind: order
    prompt: >-
      ショップが「ときどき失敗する」という声が顧客から届いています。ショップは12個のサービスで構成されています。調査の手順を、全体から細部へと向かう順に並べてください。
    items:
      - メトリクスで、どのルートがいつから失敗しているかを調べる。
      - 失敗したリクエスト1件のトレースを開く。
      - そのリクエストで問題が起きたサービスを特定する。
      - そのサービスのログを、トレースIDで絞り込んで読む。
    explanation: >-
      メトリクスで場所と時期が、トレースでサービスが、ログで理由がわかります。ついログから見たくなりますが、その段階では、どのサービスの、どの時間帯のログで、どのリクエストを探せばよいのかがまだわかりません。
