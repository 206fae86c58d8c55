//go:build unix

package testenv

import (
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Slurm starts a cluster of one node on loopback, with no accounting, for the length of a
// test. Slurm's commands then find it through the environment.
func Slurm(t *testing.T) {
	t.Helper()
	for _, name := range []string{"munged", "slurmctld", "slurmd", "sbatch"} {
		Program(t, name, "/usr/sbin/"+name)
	}
	host, err := os.Hostname()
	Must(t, err)
	// The daemons listen at the address of the host's name.
	if addresses, _ := net.LookupIP(host); len(addresses) == 0 || !addresses[0].IsLoopback() {
		Missing(t, "a host name on loopback")
	}
	host, _, _ = strings.Cut(host, ".")
	account, err := user.Current()
	Must(t, err)
	dir, err := os.MkdirTemp("", "slurm") //nolint:usetesting // the path of a socket must be short
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	within := func(name string) string { return filepath.Join(dir, name) }
	settings := []string{
		"ClusterName=test", "SlurmctldHost=" + host + "(127.0.0.1)", "CommunicationParameters=NoInAddrAny,NoCtldInAddrAny",
		"SlurmctldPort=" + freePort(t), "SlurmdPort=" + freePort(t), "SlurmUser=" + account.Username, "SlurmdUser=" + account.Username,
		"AuthInfo=socket=" + within("socket"), "StateSaveLocation=" + dir, "SlurmdSpoolDir=" + dir,
		"SlurmctldPidFile=" + within("controller.pid"), "SlurmdPidFile=" + within("node.pid"),
		"ProctrackType=proctrack/linuxproc", "SelectType=select/cons_tres", "SlurmdParameters=config_overrides",
		"SchedulerParameters=sched_interval=1,batch_sched_delay=0",
		"NodeName=" + host + " NodeAddr=127.0.0.1 CPUs=2", "PartitionName=all Nodes=ALL Default=YES",
	}
	Must(t, os.WriteFile(within("slurm.conf"), []byte(strings.Join(settings, "\n")+"\n"), 0o600))
	Must(t, os.WriteFile(within("key"), []byte(strings.Repeat(dir, 4)), 0o600))
	t.Setenv("SLURM_CONF", within("slurm.conf"))

	daemon(t, "munged", "--foreground", "--force", "--key-file="+within("key"), "--socket="+within("socket"),
		"--pid-file="+within("munge.pid"), "--seed-file="+within("seed"))
	Eventually(t, "munge's socket", func() bool { _, err := os.Stat(within("socket")); return err == nil })
	daemon(t, "slurmctld", "-D")
	daemon(t, "slurmd", "-D")
	Eventually(t, "an idle node", func() bool {
		state, _ := exec.Command("sinfo", "--noheader", "--format=%t").Output()
		return string(state) == "idle\n"
	})
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	Must(t, listener.Close())
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func daemon(t *testing.T, name string, arguments ...string) {
	var log strings.Builder
	cmd := exec.Command(Program(t, name, "/usr/sbin/"+name), arguments...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &log, &log, time.Second
	Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		overdue := time.AfterFunc(5*time.Second, func() { _ = cmd.Process.Kill() })
		defer overdue.Stop()
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s said: %.2000s", name, log.String())
		}
	})
}
