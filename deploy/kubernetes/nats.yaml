# Three JetStream nodes with no credentials, so the policy at the end lets only qisolve reach them.
apiVersion: v1
kind: ConfigMap
metadata:
  name: qisolve-nats
data:
  nats.conf: |
    server_name: $POD_NAME
    http_port: 8222
    jetstream { store_dir: /data }
    cluster {
      name: qisolve
      port: 6222
      routes: [
        nats://qisolve-nats-0.qisolve-nats:6222
        nats://qisolve-nats-1.qisolve-nats:6222
        nats://qisolve-nats-2.qisolve-nats:6222
      ]
    }
---
apiVersion: v1
kind: Service
metadata:
  name: qisolve-nats
spec:
  clusterIP: None
  # The nodes must find each other before any of them is ready.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: qisolve-nats}
  ports:
    - {name: client, port: 4222}
    - {name: cluster, port: 6222}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: qisolve-nats
spec:
  replicas: 3
  serviceName: qisolve-nats
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: qisolve-nats}
  template:
    metadata:
      labels: {app.kubernetes.io/name: qisolve-nats}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: qisolve-nats}
      containers:
        - name: nats
          image: nats:2.15
          args: [--config, /etc/nats/nats.conf]
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
          ports:
            - {name: client, containerPort: 4222}
            - {name: cluster, containerPort: 6222}
            - {name: monitor, containerPort: 8222}
          livenessProbe:
            httpGet: {path: "/healthz?js-enabled-only=true", port: monitor}
            initialDelaySeconds: 10
          readinessProbe:
            httpGet: {path: "/healthz?js-server-only=true", port: monitor}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/nats}
            - {name: data, mountPath: /data}
      volumes:
        - name: config
          configMap: {name: qisolve-nats}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: qisolve-nats
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: qisolve-nats}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: qisolve-nats
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: qisolve-nats}
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [qisolve-server, qisolve-worker, qisolve-nats]
