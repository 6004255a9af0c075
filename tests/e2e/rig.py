"""Dovecot and Exim from Debian, on loopback, in a temporary folder.

They are unpacked beside the program under test by `bootstrap servers`, and never installed. They run
as whoever runs the tests, or as nobody in place of root. Exim relays nothing and looks nothing up."""

import ctypes
import email
import email.policy
import grp
import imaplib
import itertools
import os
import pwd
import secrets
import shutil
import signal
import smtplib
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from home import FIELDPOST, SOURCE

HOST = "127.0.0.1"
DOMAIN = "example.org"
SECRET = "s3cret-Sesame-42"
PR_SET_PDEATHSIG = 1

DOVECOT = """
protocols = imap pop3
listen = {host}
hostname = {domain}
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/dovecot.log
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
ssl_cert = <{root}/cert.pem
ssl_key = <{root}/key.pem
auth_mechanisms = {mechanisms}
auth_failure_delay = 0
mail_location = maildir:{root}/mail/%n
mail_fsync = never
passdb {{
  driver = static
  args = password={secret}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={root}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
service pop3-login {{
  chroot =
  inet_listener pop3 {{
    port = {pop3}
  }}
  inet_listener pop3s {{
    port = {pop3s}
  }}
}}
"""

# The name of a file in refuse/ says whom to refuse, and with what code.
EXIM = r"""
exim_user = {uid}
exim_group = {gid}
exim_path = {root}/exim
deliver_drop_privilege
keep_environment =
primary_hostname = {domain}
spool_directory = {root}/spool
log_file_path = {root}/exim-%s.log
local_interfaces = {host}
daemon_smtp_ports = {smtp} : {smtps}
tls_on_connect_ports = {smtps}
tls_certificate = {root}/cert.pem
tls_privatekey = {root}/key.pem
tls_verify_certificates =
auth_advertise_hosts = ${{if def:tls_in_cipher {{*}}}}
host_lookup =
smtp_accept_queue_per_connection = 0
untrusted_set_sender = *
no_local_from_check
acl_smtp_mail = sender
acl_smtp_rcpt = recipient

begin acl
sender:
  deny    condition = ${{lookup{{from-$sender_address_local_part-550}}dsearch{{{root}/refuse}}{{yes}}}}
          message = not your address
  accept
recipient:
  deny    !authenticated = *
          message = relay not permitted
  defer   condition = ${{lookup{{$local_part-451}}dsearch{{{root}/refuse}}{{yes}}}}
          message = try again later
  deny    condition = ${{lookup{{$local_part-550}}dsearch{{{root}/refuse}}{{yes}}}}
          message = no such user
  accept

begin routers
mailbox:
  driver = accept
  local_parts = dsearch;{root}/mail
  transport = maildir

begin transports
maildir:
  driver = appendfile
  maildir_format
  directory = {root}/mail/$local_part_data
  return_path_add
  user = {uid}
  group = {gid}

begin authenticators
password:
  driver = plaintext
  public_name = PLAIN
  server_advertise_condition = {passwords}
  server_prompts = :
  server_condition = ${{if eq{{$auth3}}{{{secret}}}}}
token:
  driver = plaintext
  public_name = XOAUTH2
  server_advertise_condition = {tokens}
  server_prompts = :
  server_condition = ${{if match{{$auth1}}{{auth=Bearer {secret}\x01}}}}
"""


def free_ports(count):
    with ExitStack() as held:
        listeners = [held.enter_context(socket.create_server((HOST, 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in listeners]


def wait_for(condition, what):
    limit = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > limit:
            raise TimeoutError(what)
        time.sleep(0.02)
    return result


def short_folder():
    """With a path as long as /usr/lib, so that one can be written over the other in a program."""
    while True:
        folder = Path("/tmp", secrets.token_hex(2)[:3])
        with suppress(FileExistsError):
            folder.mkdir(mode=0o700)
            return folder


class Rig:
    """Every mailbox has the one SECRET. With `tokens` it is an OAuth token, and not a password."""

    def __init__(self, tokens=False):
        self.tokens = tokens
        self.account = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        self.ids = (self.account.pw_uid, self.account.pw_gid if os.getuid() == 0 else os.getgid())
        self.serial = itertools.count(1)

    def __enter__(self):
        with ExitStack() as undo:
            self.root = short_folder()
            undo.callback(shutil.rmtree, self.root, ignore_errors=True)
            self.ca = self.root / "cert.pem"
            self.copy_servers()
            self.configure()
            self.start(undo, ("imaps", "pop3s"), self.root / "dovecot/master", "-F", "-c", self.root / "dovecot.conf")
            self.start(undo, ("smtp", "smtps"), *self.sendmail, "-bdf")
            self.undo = undo.pop_all()
        return self

    def __exit__(self, *_):
        self.undo.close()

    def copy_servers(self):
        """Both have paths or a user compiled in, which are changed in the copies."""
        unpacked = Path(FIELDPOST).resolve().with_name("mail-servers")
        if not unpacked.exists():
            subprocess.run([SOURCE / "bootstrap", "servers", unpacked], check=True)
        shutil.copytree(unpacked / "usr/lib/dovecot", self.root / "dovecot", symlinks=True)
        for source, name in (("sbin/dovecot", "dovecot/master"), ("bin/doveconf", "doveconf"), ("sbin/exim4", "exim")):
            shutil.copy(unpacked / "usr" / source, self.root / name)
        here = bytes(self.root)
        for path in self.root.rglob("*"):
            if path.is_file() and not path.is_symlink():
                code = path.read_bytes().replace(b"/usr/lib/dovecot", here + b"/dovecot")
                code = code.replace(b"/usr/bin/doveconf", here + b"/doveconf")
                path.write_bytes(code.replace(b"Debian-exim\0", b"daemon".ljust(12, b"\0")))
        (self.root / "exim").chmod(0o755)

    def configure(self):
        names = ("imap", "imaps", "pop3", "pop3s", "smtp", "smtps")
        self.ports = dict(zip(names, free_ports(len(names))))
        subprocess.run(
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=rig "
            f"-addext subjectAltName=IP:{HOST} -keyout {self.root}/key.pem -out {self.ca}".split(),
            check=True, capture_output=True)
        uid, gid = self.ids
        values = dict(self.ports, host=HOST, domain=DOMAIN, root=self.root, secret=SECRET, uid=uid, gid=gid,
                      user=self.account.pw_name, group=grp.getgrgid(gid).gr_name,
                      tokens="yes" if self.tokens else "no", passwords="no" if self.tokens else "yes",
                      mechanisms="xoauth2 oauthbearer" if self.tokens else "plain")
        for name, text in (("dovecot.conf", DOVECOT), ("exim.conf", EXIM)):
            (self.root / name).write_text(text.format(**values))
        for name in ("mail", "refuse", "spool"):
            (self.root / name).mkdir()
        self.hand_over(self.root, *self.root.rglob("*"))
        self.sendmail = [self.root / "exim", "-C", self.root / "exim.conf"]
        if os.getuid() == 0:
            self.sendmail = ["setpriv", f"--reuid={uid}", f"--regid={gid}", "--clear-groups", "--pdeathsig=TERM", *self.sendmail]

    def hand_over(self, *paths):
        for path in paths:
            os.chown(path, *self.ids, follow_symlinks=False)

    def start(self, undo, schemes, *command):
        uid, gid = self.ids
        drops = os.getuid() == 0 and command[0] != "setpriv"
        with open(self.root / "start.log", "ab") as log:
            server = subprocess.Popen(
                command, cwd=self.root, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True,
                preexec_fn=lambda: ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM),
                **(dict(user=uid, group=gid, extra_groups=[]) if drops else {}))
        undo.callback(self.stop, server)

        def listening(scheme):
            if server.poll() is not None:
                raise RuntimeError(self.logs())
            with socket.socket() as probe:
                return probe.connect_ex((HOST, self.ports[scheme])) == 0

        wait_for(lambda: all(map(listening, schemes)), command)

    @staticmethod
    def stop(server):
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()

    def logs(self):
        return "".join(path.read_text() for path in self.root.glob("*.log"))

    def url(self, scheme):
        return f"{scheme}://{HOST}:{self.ports[scheme]}"

    def mailbox(self, name):
        return Mailbox(self, f"{name}{next(self.serial)}")

    @contextmanager
    def refusing(self, who, code):
        """`who` is a recipient's name, or from-NAME for a sender."""
        mark = self.root / "refuse" / f"{who}-{code}"
        mark.touch()
        try:
            yield
        finally:
            mark.unlink()


class Mailbox:
    def __init__(self, rig, name):
        self.rig, self.name = rig, name
        self.address = f"{name}@{DOMAIN}"
        self.path = rig.root / "mail" / name
        self.read = set()
        for folder in ("", "new", "cur", "tmp"):
            (self.path / folder).mkdir()
            rig.hand_over(self.path / folder)

    def put(self, message, seen=False):
        """Leaves a message there, as a mail server would."""
        name = f"{1700000000 + next(self.rig.serial)}.rig"
        path = self.path / (f"cur/{name}:2,S" if seen else f"new/{name}")
        path.write_bytes(bytes(message))
        self.rig.hand_over(path)

    def files(self):
        return [path for folder in ("new", "cur") for path in (self.path / folder).iterdir()]

    def flags(self, holding=b""):
        """Of each message with those bytes in it, by its name."""
        names = (path.name.partition(":2,") for path in self.files() if holding in path.read_bytes())
        return {name: flags for name, _, flags in names}

    def new_mail(self, count):
        wait_for(lambda: len(self.files()) >= len(self.read) + count, f"{count} for {self.name}")
        paths = sorted(set(self.files()) - self.read)
        self.read.update(paths)
        return [email.message_from_bytes(path.read_bytes(), policy=email.policy.default) for path in paths]

    def send(self, message, to):
        """As its owner's mail client would. It has arrived when this returns."""
        before = len(to.files())
        with smtplib.SMTP(HOST, self.rig.ports["smtp"], DOMAIN, timeout=30) as smtp:
            smtp.starttls(context=ssl.create_default_context(cafile=self.rig.ca))
            smtp.login(self.address, SECRET)
            smtp.send_message(message, self.address, [to.address])
        wait_for(lambda: len(to.files()) > before, f"mail for {to.name}")

    def imap(self):
        client = imaplib.IMAP4(HOST, self.rig.ports["imap"], timeout=30)
        client.login(self.address, SECRET)
        return client
