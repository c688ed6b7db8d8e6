# translates: 4f49b267
format: 1
course: eviction
title: "クイズ: kubeletがPodを退避させる理由"
competencies: [resources, monitoring, debugging, volumes]
beyond_exam: true
questions:
  - id: pressure-against-drain
    kind: several
    prompt: Deployment `web`のPodの1つが、許容される中断数が0のPodDisruptionBudgetの対象になっています。このPodのノードでメモリが不足し、kubeletの退避の順位ではこのPodが先頭になりました。正しい記述はどれですか。
    options:
      - text: バジェットがあっても、kubeletはこのPodを退避させる。
        correct: true
        why: バジェットに縛られるのはEviction APIの呼び出し元だけで、kubeletはこのAPIを使いません。
      - text: 退避されたあとも、PodのオブジェクトはAPI上に残る。
        correct: true
        why: kubeletはコンテナを停止し、そのことをステータスに記録します。Podの削除はしません。
      - text: 同じPodでも、`kubectl drain`なら拒否される。
        correct: true
        why: ドレインはEviction APIを経由し、そこでバジェットが確認されます。
      - text: メモリに空きが戻ると、kubeletがその場でPodを再起動する。
        why: 退避されたPodは、`restartPolicy`にかかわらず終了したままです。ReplicaSetが新しいPodを作ります。
      - text: スケジューラーが、同じ名前のままPodを別のノードへ移す。
        why: Podがノードを移ることはありません。代わりに作られるのは、名前も異なる別のPodです。
    explanation: 「退避」と呼ばれるものは2種類あります。APIによる退避はリクエストであり、バジェットで拒否でき、通ればPodは削除されます。ノードの圧迫による退避は、kubeletがノードを守るための処置です。誰にも許可を求めず、Podはあとに残ります。

  - id: oom-is-not-eviction
    kind: output
    prompt: このノードには、一日中メモリの空きが数ギガバイトありました。同僚は、このPodが「何度も退避されている」と言っています。実際には何が起きていますか。
    output: |
      $ kubectl get pod resizer -o yaml | yq '.status.phase, .spec.containers[0].resources'
      Running
      limits:
        memory: 256Mi
      requests:
        memory: 128Mi
      $ kubectl get pod resizer -o yaml | yq '.status.containerStatuses[0].lastState.terminated | pick(["reason", "exitCode"])'
      reason: OOMKilled
      exitCode: 137
    options:
      - text: 256Miの制限に達したコンテナを、カーネルが強制終了している。
        correct: true
      - text: 128Miの要求を超えたPodを、kubeletが退避させている。
        why: 要求より多く使うことは許されています。問題になるのは、ノードのリソースが不足したときだけです。
      - text: 256Miの制限を超えたPodを、kubeletが退避させている。
        why: メモリ制限を強制するのはカーネルです。退避されたPodは再起動されませんが、このPodはRunningのままです。
      - text: Liveness Probeがコンテナを強制終了し、137になっている。
        why: SIGKILLならどの場合も137になりますが、Probeによる強制終了の理由は`OOMKilled`にはなりません。
    explanation: "`OOMKilled`はコンテナに起こるもので、コンテナは同じPodの中で再起動されます。退避ではPod全体が終了します。ノードに余裕があるのに再起動回数が増えていくなら、コンテナ自身の制限を疑います。"

  - id: default-thresholds
    kind: several
    prompt: あるLinuxノードでは、kubeletのハードしきい値がデフォルトのままで、イメージ用に別のディスクがあります。しきい値に達している測定値はどれですか。
    options:
      - text: イメージ用ディスクの空き容量が12%である。
        correct: true
        why: "`imagefs.available`のしきい値は15%です。"
      - text: ノード本体のディスクは半分空いていて、inodeの空きが3%である。
        correct: true
        why: "`nodefs.inodesFree`のしきい値は5%で、空き容量には関係ありません。"
      - text: ノード本体のディスクの空き容量が12%である。
        why: "`nodefs.available`のしきい値は10%です。"
      - text: 16Giのメモリのうち、利用可能なのが400Miである。
        why: "`memory.available`のしきい値は100Miです。割合ではなく量で決まっています。"
      - text: すべてのCPUが1時間にわたってフル稼働している。
        why: CPUは退避のシグナルではありません。CPUが足りないPodは、遅くなるだけです。
    explanation: デフォルトは、メモリが100Mi、ノードのディスクが10%、イメージ用ディスクが15%、inodeはどちらのディスクも5%です。シグナルがしきい値を下回って初めて、しきい値に達したことになります。

  - id: soft-spike
    kind: one
    prompt: あるkubeletでは、`memory.available`のソフトしきい値が500Mi、その`evictionSoftGracePeriod`が2分、ハードしきい値が100Miです。利用可能なメモリが45秒間だけ300Miに下がり、その後回復しました。何が起こりますか。
    options:
      - text: ノードはMemoryPressureを報告し、Podは退避されない。
        correct: true
      - text: ノードは何も報告せず、Podも退避されない。
        why: ソフトしきい値でも、達した時点でConditionはTrueになります。待つのは退避だけです。
      - text: Podが1つただちに退避され、終了までに2分が与えられる。
        why: この期間は、不足がどれだけ続いたら退避するかを表します。Podの終了に与えられる時間ではありません。
      - text: 低下が始まってから2分後に、Podが1つ退避される。
        why: 期間中ずっと、しきい値に達した状態が続く必要があります。回復すると計時はリセットされます。
    explanation: ソフトしきい値なら、短いスパイクは退避なしでやり過ごせます。ハードしきい値は即座に発動します。どちらの場合もノードのConditionはすぐに設定され、デフォルトでは不足の解消後も5分間維持されます。

  - id: soft-grace
    kind: number
    prompt: "あるkubeletでは、メモリの`evictionSoftGracePeriod`が90秒で、`evictionMaxPodGracePeriod: 20`が設定されています。このソフトしきい値によってPodが退避されます。Podには`terminationGracePeriodSeconds: 60`が設定され、`preStop`フックはありません。Podの終了に与えられる時間は何秒ですか。"
    answer: 20
    unit: 秒
    explanation: Pod自身の猶予期間とkubelet側の上限のうち、短いほうが適用されるので、60秒ではなく20秒です。90秒はこれとは別で、退避が始まるまでに不足が続く必要のあった時間です。

  - id: disk-fills
    kind: order
    prompt: DeploymentのPodが、ノードに1つしかないディスクを埋めていきます。kubeletの設定はデフォルトのままで、最終的にこのPodは退避されます。出来事を起こる順に並べてください。
    items:
      - 空き容量がハードしきい値を下回る。
      - kubeletが終了済みのコンテナと未使用のイメージを削除するが、それでは足りないと判断する。
      - kubeletが順位の先頭のPodを退避させる。
      - 空き容量がしきい値を上回る。
      - ノードのDiskPressureのConditionがFalseになる。
    explanation: ディスクの場合、退避は最初の手段ではありません。kubeletはまず、誰も使っていないものを解放します。メモリにはこの段階がありません。また、不足が解消しても、Conditionはすぐには解除されません。ノードの状態が頻繁に切り替わらないように、さらに5分間維持されます。

  - id: status-column
    kind: one
    prompt: "`kubectl get pods`で、2つのPodのSTATUSが`Error`と`ContainerStatusUnknown`になっています。これらは退避されたのではないかと疑っています。どのフィールドを見れば確定できますか。"
    options:
      - text: Podの`.status.reason`
        correct: true
      - text: Podの`.status.phase`
        why: "`Evicted`はフェーズではありません。フェーズは、ほかの失敗と同じく`Failed`です。"
      - text: コンテナの`exitCode`
        why: 137や143でわかるのはシグナルの種類だけで、誰がなぜ送ったのかはわかりません。
      - text: 不要(退避ならSTATUSが`Evicted`になる)
        why: この列ではPodの理由よりコンテナの理由が優先されるため、起動済みだったPodが`Evicted`と表示されることはまれです。
    explanation: 退避されたPodは`Error`や`ContainerStatusUnknown`と表示されることが多いため、この一覧を`grep Evicted`しても見落とします。`.status.reason`を確認し、続いて`.status.message`で原因を調べます。

  - id: three-parts
    kind: output
    prompt: これは退避されたPodのメッセージです。ここから何がわかりますか。
    output: |
      $ kubectl get pod search -o jsonpath='{.status.message}' | sed 's/\. /.\n/g'
      The node was low on resource: ephemeral-storage.
      Threshold quantity: 26843546, available: 15132Ki.
      Container app was using 260Ki, request is 64Ki, has larger consumption of ephemeral-storage.
    options:
      - text: ノードの空き容量がしきい値を下回っており、`app`は要求を超えて使っていた。
        correct: true
      - text: コンテナは、ストレージ制限の直前まで使っていた。
        why: "`available`はノードの残量です。メッセージは制限について何も述べていません。"
      - text: コンテナは、しきい値が許容するよりも大きく要求を超過していた。
        why: しきい値は、ノードの空き容量に対するものです。コンテナごとの許容量ではありません。
      - text: ノードは容量不足で、`app`の使用量はどのコンテナよりも多かった。
        why: 「larger consumption」は、自身の要求より多いという意味です。ほかのコンテナがはるかに多く使っていた可能性もあります。
    explanation: メッセージは、不足したリソース、しきい値とノードの残量、要求を超えていた各コンテナ、という3つの部分からなります。この例の`app`は、64Kiを要求して、それより多く使っていました。

  - id: no-container-clause
    kind: output
    prompt: このPodには、ノードのディスク上の`emptyDir`と、コンテナが1つあります。コンテナは`ephemeral-storage`を100Mi要求しており、制限はありません。メッセージにはコンテナの名前がありません。このことから何が言えますか。
    output: |
      $ kubectl get pod export -o jsonpath='{.status.message}' | sed 's/\. /.\n/g'
      The node was low on resource: ephemeral-storage.
      Threshold quantity: 26843546, available: 15364Ki.
    options:
      - text: それでも、ボリューム経由でディスクを埋めた可能性はある。
        correct: true
      - text: ディスクは使っておらず、ほかのPodの巻き添えで退避された。
        why: メッセージからそこまでは読み取れません。Podが`emptyDir`に置いたデータは、コンテナについての記述には一切現れません。
      - text: Podごとのデフォルトのストレージ制限である約26Miを超えた。
        why: kubeletにそのような制限はありません。この数値はノードのしきい値で、割合をバイト数に換算したものです。
      - text: 起動する前に、ノードから受け入れを拒否された。
        why: その場合のメッセージは`Pod was rejected`で始まり、ノードのConditionが示されます。
    explanation: コンテナについての記述がなくても、Podが余分に使っていなかったことにはなりません。`emptyDir`、inode、プロセスの使用量は、それぞれの順位付けには使われますが、この記述には現れません。無実と判断する前に、Podが何を書き込んでいるかを調べてください。

  - id: own-limit
    kind: output
    prompt: "`thumbs`のPodが、1時間に1回ほど退避されています。各Podは作業領域を最大30Mi必要とし、`ephemeral-storage`の制限はありません。ノードのディスクは70%空いています。退避を止めるにはどうすればよいですか。"
    output: |
      $ kubectl get pods -l app=thumbs -o jsonpath='{.items[0].status.message}'
      Usage of EmptyDir volume "scratch" exceeds the limit "20Mi".
    options:
      - text: ボリュームの`sizeLimit`を50Miに引き上げる。
        correct: true
      - text: コンテナに50Miの`ephemeral-storage`制限を設定する。
        why: 制限がもう1つ増えるだけです。ボリューム自体の制限は引き続き適用されます。
      - text: ディスクがもっと大きいノードにPodを移す。
        why: ノードの容量は不足していません。どこで動かしても、Podは同じ制限を超えます。
      - text: Podの優先度を1000にする。
        why: 優先度は、ノードのリソースが不足したときのPodの順番を決めるものです。今回、このPodはほかのPodと比較されていません。
    explanation: メッセージが「The node was low」で始まらないなら、原因はノード以外にあります。ノードがどれだけ正常でも、kubeletはPodを退避させることで、`sizeLimit`と`ephemeral-storage`の制限を守らせます。

  - id: diagnosis-order
    kind: order
    prompt: Podが退避されていますが、どこで何が不足しているのかはまだわかりません。それぞれの結果から次に調べる場所が決まるように、次の確認作業を範囲の広いものから順に並べてください。
    items:
      - 各ノードのCondition、Taint、イベントを見て、どのノードで何が不足しているかを調べる。
      - そのノードで`df`と`df -i`を実行し、どのファイルシステムがいっぱいかを調べる。
      - そこで`du`を実行し、肥大化したディレクトリを見つける。
      - そのディレクトリのパスに含まれるPodのUIDから、Podを特定する。
    explanation: クラスター、ノード、ファイルシステム、ディレクトリ、その持ち主の順に絞り込みます。退避されたPodから調べたくなりますが、それは順位が先頭だったというだけで、ディスクを埋めたPodとは限りません。

  - id: describe-the-node
    kind: command
    prompt: ノード`worker-2`からPodが退避されました。このノードのCondition、Taint、割り当て済みのリソース、最近のイベントを、1つのコマンドで表示してください。
    commands:
      - kubectl describe node worker-2
    explanation: "`kubectl describe node worker-2`です。圧迫を示すCondition、それに対応するTaint、`EvictionThresholdMet`イベントを探します。`kubectl get node worker-2 -o yaml`でもConditionとTaintは見られますが、イベントやPodの要求の合計は表示されません。"

  - id: neighbours-pending
    kind: output
    prompt: クラスターのノードは1台です。ディスクを埋めていたファイルを2分前に削除し、現在は60%空いています。しかし、退避されたPodの代わりのPodは、まだPendingです。どうすべきですか。
    output: |
      $ kubectl get nodes | cut -c1-17
      NAME       STATUS
      worker-1   Ready
      $ kubectl get node worker-1 -o jsonpath='{.spec.taints[*].key}'
      node.kubernetes.io/disk-pressure
    options:
      - text: Conditionが解除されるまで数分待つ。
        correct: true
      - text: "`kubectl taint`でTaintを外す。"
        why: TaintはノードのConditionに連動します。ConditionがTrueの間は、外しても付け直されます。
      - text: そのTaintに対するTolerationをPodに付ける。
        why: スケジュールはされますが、Conditionが続いている間はkubeletが受け入れを拒否します。
      - text: 退避されたPodを削除して、その要求分を解放する。
        why: 終了したPodは要求分を占有しません。新しいPodを締め出しているのはTaintです。
    explanation: 圧迫されたノードも`Ready`のままですが、`NoSchedule`のTaintにより、何も悪くないものも含めて新しいPodが配置されなくなります。Conditionは、しきい値に達していた最後の時点から5分後に解除され、Taintも一緒に外れます。

  - id: top-by-memory
    kind: command
    prompt: Podの実際の使用量を要求と比べたいとします。Namespace `shop`のPodについて、現在のCPUとメモリの使用量を、Podごとに1行、メモリ順で表示してください。現在のNamespaceは別のものです。
    commands:
      - kubectl top pods -n shop --sort-by=memory
    explanation: "`kubectl top pods -n shop --sort-by=memory`です。`kubectl get`や`kubectl describe`で表示される要求と制限は宣言された値であり、測定値ではありません。なお、先頭の行のPodが次に退避されるとは限りません。重要なのは、要求を超えて使っている量です。"

  - id: out-of-inodes
    kind: output
    prompt: このノードはDiskPressureを報告しています。kubeletのしきい値はデフォルトのままで、データはすべて`/var`の下にあります。何を探すべきですか。
    output: |
      $ ssh worker-1 df -h /var
      Filesystem      Size  Used Avail Use% Mounted on
      nodefs          256M   89M  168M  35% /var
      $ ssh worker-1 df -i /var
      Filesystem     Inodes IUsed IFree IUse% Mounted on
      nodefs          20480 19800   680   97% /var
    options:
      - text: 小さなファイルが大量にあるディレクトリ
        correct: true
      - text: 数ギガバイトに膨らんだ1つのログファイル
        why: ファイルはどれだけ大きくてもinodeを1つしか使いません。また、容量には十分な空きがあります。
      - text: 削除後も開かれたままの大きなファイル
        why: それなら`df -h`の使用量に現れるはずですが、使用率は35%にすぎません。
      - text: 何もない(以前のConditionが残っているだけ)
        why: 今まさに、しきい値に達しています。inodeの空きは3%しかありません。
    explanation: DiskPressureは容量だけでなくinodeも対象で、デフォルトのしきい値は空き5%です。空のファイルであっても、ファイルには必ずinodeが必要です。どこで消費されているかは`du --inodes`で調べられます。

  - id: ranking
    kind: order
    prompt: ノードのメモリが不足しています。このノードのPodを、kubeletが退避させる順に並べてください。
    items:
      - "`mailer`: 要求100Mi、使用量500Mi、優先度0"
      - "`search`: 要求800Mi、使用量900Mi、優先度0"
      - "`api`: 要求200Mi、使用量1000Mi、優先度1000"
      - "`cache`: 要求2000Mi、使用量1500Mi、優先度0"
    explanation: 要求を超えているPodが先なので、`cache`は使用量が最大でも最後になります。残りの中では優先度の低いものが先なので、`api`は超過量が最大でも後回しです。優先度が同じなら、超過量の大きいほうが先です。`mailer`の超過は400Mi、`search`は100Miです。

  - id: guaranteed-goes-first
    kind: one
    prompt: ノードのディスク容量が不足しています。Pod `db`はGuaranteedで、`emptyDir`に6Gi書き込んでいます。Pod `cron`はBestEffortで、書き込んだのは10Miです。優先度は同じで、どちらも`ephemeral-storage`を要求していません。先に退避されるのはどちらですか。
    options:
      - text: "`db`。ストレージの要求をより大きく超えているため"
        correct: true
      - text: "`cron`。BestEffortのPodはほかのどれよりも先になるため"
        why: QoSクラスは順位付けに使われません。メモリの場合にそう見えることが多いのは、BestEffortが何も要求していないからです。
      - text: "`cron`。GuaranteedのPodは決して退避されないため"
        why: Guaranteedは、CPUとメモリの設定を表すものです。退避されないという保証ではありません。
      - text: どちらも退避されない。超えるべきストレージ制限がないため
        why: ノードの圧迫による退避は、制限がなくても起こります。要求がなければ0とみなされます。
    explanation: kubeletは、不足しているリソースの使用量と要求の比較、そして優先度によって順位を付けます。どちらのPodも要求の0を超えていて優先度も同じなので、超過量の大きいほうが先になります。

  - id: protect-a-service
    kind: several
    prompt: "`payments`はメモリの要求が128Mi、制限が1Giで、常に600Miを使っています。同じノードのほかのPodも要求を少し超えており、優先度はすべて0です。ノードのメモリが不足すると、いつも`payments`が最初に退避されます。退避の順番を後ろにできる変更はどれですか。"
    options:
      - text: メモリの要求を700Miに引き上げる。
        correct: true
        why: 要求の範囲内に収まるので、要求を超えているどのPodよりもあとになります。
      - text: メモリを1Giとして、要求を制限と同じ値にする。
        correct: true
        why: GuaranteedのPodは、要求より多くのメモリを使えません。Podを守るのはこの性質であり、クラスの名前ではありません。
      - text: 値が1000のPriorityClassを設定する。
        correct: true
        why: 要求を超えているPodの中では、優先度の低いものが先に退避されます。
      - text: メモリの制限を2Giに引き上げる。
        why: 順位付けで比較されるのは、使用量と要求です。制限は関係ありません。
      - text: "`maxUnavailable`が0のPodDisruptionBudgetを設定する。"
        why: kubeletはバジェットを無視します。
    explanation: 第一の防御策は、実態に合った要求です。実際には収まらないPodをスケジューラーがノードに詰め込むことも防げます。第二の防御策は優先度ですが、要求の範囲内に収まっているPodにはかないません。

  - id: allocatable
    kind: number
    prompt: |
      ノードのメモリは8192Miで、KubeletConfigurationには次の設定があります。

      ```yaml
      systemReserved: {memory: 512Mi}
      kubeReserved: {memory: 256Mi}
      evictionHard: {memory.available: 200Mi}
      mergeDefaultEvictionSettings: true
      ```

      このノードのPodが要求できるメモリは、合計で何Miですか。
    answer: 7224
    unit: Mi
    explanation: 割り当て可能量は、容量から2つの予約分とハードしきい値を引いた値で、8192 − 512 − 256 − 200 = 7224です。7424と答えた場合は、しきい値を引き忘れています。スケジューラーはこの分も空けておく必要があります。予約がないと、システム自身のプロセスに必要なメモリまでPodに割り当ててしまうおそれがあります。

  - id: eviction-hard-trap
    kind: one
    prompt: |
      メモリ不足のときに早めに退避させるため、退避の設定がなかったKubeletConfigurationに次の内容を追加し、kubeletを再起動しました。

      ```yaml
      evictionHard:
        memory.available: 500Mi
      ```

      数週間後、あるPodがノードのディスクを埋め始めました。kubeletがディスクの圧迫を理由にPodを退避させるのはいつですか。
    options:
      - text: ディスクのしきい値がないため、退避させない
        correct: true
      - text: これまでと同じく、デフォルトのしきい値に達したとき
        why: 指定したマップは、デフォルトのマップを置き換えます。マージされるのは、そう指定した場合だけです。
      - text: ディスクの空き容量が500Miを下回ったとき
        why: しきい値はシグナルごとに設定するものです。この設定はメモリにしか適用されません。
      - text: イメージの削除が始まる使用率85%に達したとき
        why: イメージのガベージコレクションは引き続き動きますが、未使用のイメージを削除するだけで、退避は行いません。
    explanation: "`evictionHard`のキーを1つでも設定すると、ほかのデフォルト値はすべて失われ、ディスクが完全に埋まるおそれがあります。必要なしきい値をすべて列挙するか、`mergeDefaultEvictionSettings: true`を設定してください。"

  - id: log-rotation
    kind: number
    prompt: あるノードで、標準出力に大量のログを出すコンテナが12個動いています。kubeletのログローテーションはデフォルトのままです。ローテーションは遅れずに行われるものとし、圧縮は考えません。ログは合計で最大何Miになりますか。
    answer: 600
    unit: Mi
    explanation: デフォルトでは、ログは10Miでローテーションされ、コンテナごとに5ファイルが保持されるので、12 × 5 × 10 = 600Miです。120と答えた場合は、書き込み中のファイルしか数えていません。ローテーションの対象は、標準出力と標準エラー出力です。アプリケーションが自分で書き出すログファイルは、kubeletではローテーションされません。

  - id: garbage-collection
    kind: one
    prompt: デフォルト設定の小さなクラスターがあります。先週、あるDeploymentのPodが40個退避され、今もFailedとして一覧に残っています。Deploymentは正常に戻っており、変更もされていません。KubernetesがこれらのPodを削除するのはいつですか。
    options:
      - text: クラスターの終了したPodが12,500個を超えたとき
        correct: true
      - text: Podがあったノードのディスク使用率が85%を超えたとき
        why: そのときに始まるのは、ノード上の未使用イメージの削除です。API上のオブジェクトには影響しません。
      - text: 次にReplicaSetがスケールダウンしたとき
        why: ReplicaSetはスケールするとき、終了したPodを数えることも削除することもしません。
      - text: FailedのPodが`revisionHistoryLimit`の数だけたまったとき
        why: このフィールドが制限するのは古いReplicaSetの数で、Podの数ではありません。
    explanation: Podのガベージコレクションが始まる個数は、小さなクラスターではいつまでも到達しないかもしれない数です。それまで、退避されたPodは記録として残ります。何も実行せず、要求分も占有しません。内容を確認したら、削除してかまいません。

  - id: list-failed
    kind: command
    prompt: すべてのNamespaceから、フェーズが`Failed`のPodを一覧表示してください。絞り込みはサーバー側で行い、出力形式はデフォルトのままにします。
    commands:
      - kubectl get pods -A --field-selector=status.phase=Failed
    exact_output: true
    explanation: "`kubectl get pods -A --field-selector=status.phase=Failed`です。フェーズはラベルではなくフィールドなので、`-l`では何も見つかりません。また、Podを`status.reason`で選択することはできません。どれが退避されたのかを見分けるには、`-o custom-columns=NAME:.metadata.name,REASON:.status.reason`で理由を出力します。"

  - id: cleanup-takes-jobs
    kind: output
    prompt: Namespace内のPodは次のものがすべてで、`report-*`はJobのPodです。片付けのために、`kubectl delete pods --field-selector=status.phase=Failed`を実行しようとしています。何が削除されますか。
    output: |
      $ kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason
      NAME                   PHASE       REASON
      backup-gx524           Succeeded   <none>
      report-jmw2h           Failed      <none>
      web-7f647f4c78-2zkpf   Failed      Evicted
      web-7f647f4c78-ldrwv   Running     <none>
      web-7f647f4c78-r7lpv   Failed      Evicted
    options:
      - text: 退避された2つのPodと`report-*`
        correct: true
      - text: 退避された2つのPodだけで、ほかは残る
        why: このセレクターが調べるのは、理由ではなくフェーズです。JobのPodだからといって保護されることはありません。
      - text: 実行中の1つを除くすべてのPod
        why: "`Succeeded`は別のフェーズなので、`backup-*`は残ります。"
      - text: "`--all`がないため、何も削除されない"
        why: セレクターがあれば十分です。`--all`は、セレクターなしで削除するときに使います。
    explanation: Failedになるのは、退避されたPodだけではありません。JobのPodも削除され、レポートが失敗した理由を示すログも一緒に失われます。削除する前に、同じセレクターで一覧を確認してください。

  - id: cleanup-by-label
    kind: command
    prompt: 現在のNamespaceで、ラベル`app=web`の付いたPodは、実行中か、退避されて`Failed`になっているかのどちらかです。このラベルのない、失敗したJobのPodもいくつかあり、こちらは残す必要があります。セレクターを使った1つのコマンドで、ラベル`app=web`の付いた`Failed`のPodだけを削除してください。
    commands:
      - kubectl delete pods -l app=web --field-selector=status.phase=Failed
      - kubectl delete pods -l 'app in (web)' --field-selector=status.phase=Failed
    explanation: "`kubectl delete pods -l app=web --field-selector=status.phase=Failed`です。両方のセレクターに一致するPodだけが対象になります。フィールドセレクターだけでは失敗したJobのPodも消え、ラベルだけでは実行中のレプリカも消えてしまいます。"
