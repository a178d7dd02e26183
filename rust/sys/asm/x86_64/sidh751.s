	.att_syntax
	.text
	.p2align	5
	.global	sidh751_quotient4
	.global	sidh751_quotient3
	.global	sidh751_map4
	.global	sidh751_map3
	.global	sidh751_add_point
	.global	sidh751_triple
	.global	sidh751_double
	.global	sidh751_power_step
	.global	sidh751_swap
	.global	sidh751_is_zero
	.global	sidh751_canonical
	.global	sidh751_square
	.global	sidh751_multiply
	.global	sidh751_subtract
	.global	sidh751_add
	.type	sidh751_quotient4, %function
sidh751_quotient4:
	movq	%rsp, %rax
	leaq	-480(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 424(%rsp)
	movq	%r14, 432(%rsp)
	movq	%r13, 440(%rsp)
	movq	%r12, 448(%rsp)
	movq	%rbp, 456(%rsp)
	movq	%rbx, 464(%rsp)
	movq	%rax, 472(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 384(%rsp)
	movq	%rsi, 392(%rsp)
	movq	%rdx, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%r8, 416(%rsp)
	movq	%rsp, %rdi
	movq	384(%rsp), %rcx
	movq	384(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient4$8:
	leaq	192(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient4$7:
	leaq	392(%rsp), %rsp
	movq	408(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient4$6:
	leaq	392(%rsp), %rsp
	movq	%rdi, 408(%rsp)
	movq	%rsp, %rdi
	movq	392(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient4$5:
	movq	400(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient4$4:
	leaq	392(%rsp), %rsp
	movq	%rdi, 400(%rsp)
	movq	416(%rsp), %rdi
	movq	400(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient4$3:
	leaq	392(%rsp), %rsp
	movq	%rdi, 416(%rsp)
	movq	%rsp, %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient4$2:
	leaq	192(%rsp), %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_quotient4$1:
	movq	384(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 384(%rsp)
	movq	392(%rsp), %rdi
	leaq	192(%rsp), %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 392(%rsp)
	movq	424(%rsp), %r15
	movq	432(%rsp), %r14
	movq	440(%rsp), %r13
	movq	448(%rsp), %r12
	movq	456(%rsp), %rbp
	movq	464(%rsp), %rbx
	movq	472(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1024, %rsp
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_quotient3, %function
sidh751_quotient3:
	movq	%rsp, %rax
	leaq	-1056(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 992(%rsp)
	movq	%r14, 1000(%rsp)
	movq	%r13, 1008(%rsp)
	movq	%r12, 1016(%rsp)
	movq	%rbp, 1024(%rsp)
	movq	%rbx, 1032(%rsp)
	movq	%rax, 1040(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 576(%rsp)
	movq	%rsi, 584(%rsp)
	movq	%rdx, 592(%rsp)
	movq	%rcx, 600(%rsp)
	movq	%rsp, %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient3$11:
	leaq	192(%rsp), %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_quotient3$10:
	leaq	384(%rsp), %rdi
	movq	576(%rsp), %rcx
	movq	576(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient3$9:
	movq	576(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 576(%rsp)
	movq	584(%rsp), %rdi
	leaq	192(%rsp), %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 584(%rsp)
	movq	%rsp, %rdi
	leaq	384(%rsp), %rcx
	movq	576(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient3$8:
	leaq	608(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient3$7:
	leaq	392(%rsp), %rsp
	leaq	800(%rsp), %rdi
	leaq	608(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_quotient3$6:
	leaq	592(%rsp), %rsp
	movq	592(%rsp), %rdi
	movq	584(%rsp), %rsi
	leaq	800(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_quotient3$5:
	leaq	592(%rsp), %rsp
	movq	%rdx, 592(%rsp)
	leaq	192(%rsp), %rdi
	leaq	384(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_quotient3$4:
	leaq	608(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_quotient3$3:
	leaq	392(%rsp), %rsp
	leaq	800(%rsp), %rdi
	leaq	608(%rsp), %rsi
	leaq	192(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_quotient3$2:
	leaq	592(%rsp), %rsp
	movq	600(%rsp), %rdi
	movq	576(%rsp), %rsi
	leaq	800(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_quotient3$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 600(%rsp)
	movq	992(%rsp), %r15
	movq	1000(%rsp), %r14
	movq	1008(%rsp), %r13
	movq	1016(%rsp), %r12
	movq	1024(%rsp), %rbp
	movq	1032(%rsp), %rbx
	movq	1040(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1792, %rsp
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_map4, %function
sidh751_map4:
	movq	%rsp, %rax
	leaq	-1248(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 1192(%rsp)
	movq	%r14, 1200(%rsp)
	movq	%r13, 1208(%rsp)
	movq	%r12, 1216(%rsp)
	movq	%rbp, 1224(%rsp)
	movq	%rbx, 1232(%rsp)
	movq	%rax, 1240(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 768(%rsp)
	movq	%rsi, 776(%rsp)
	movq	%rdx, 784(%rsp)
	movq	%rcx, 792(%rsp)
	movq	%r8, 800(%rsp)
	movq	%rsp, %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_map4$14:
	leaq	192(%rsp), %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_map4$13:
	leaq	808(%rsp), %rdi
	movq	%rsp, %rsi
	movq	792(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$12:
	leaq	592(%rsp), %rsp
	leaq	1000(%rsp), %rdi
	leaq	192(%rsp), %rsi
	movq	784(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$11:
	leaq	592(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	808(%rsp), %rcx
	leaq	1000(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_map4$10:
	leaq	576(%rsp), %rdi
	leaq	808(%rsp), %rcx
	leaq	1000(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_map4$9:
	leaq	808(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_map4$8:
	leaq	392(%rsp), %rsp
	leaq	1000(%rsp), %rdi
	leaq	576(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_map4$7:
	leaq	392(%rsp), %rsp
	leaq	576(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	192(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$6:
	leaq	592(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	576(%rsp), %rsi
	movq	800(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$5:
	leaq	592(%rsp), %rsp
	leaq	576(%rsp), %rdi
	leaq	808(%rsp), %rcx
	movq	%rsp, %rdx
	call	Lsum_of$1
Lsidh751_map4$4:
	leaq	192(%rsp), %rdi
	leaq	1000(%rsp), %rcx
	movq	%rsp, %rdx
	call	Ldifference_of$1
Lsidh751_map4$3:
	movq	768(%rsp), %rdi
	leaq	576(%rsp), %rsi
	leaq	808(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$2:
	leaq	592(%rsp), %rsp
	movq	%rdx, 768(%rsp)
	movq	776(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	1000(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map4$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 776(%rsp)
	movq	1192(%rsp), %r15
	movq	1200(%rsp), %r14
	movq	1208(%rsp), %r13
	movq	1216(%rsp), %r12
	movq	1224(%rsp), %rbp
	movq	1232(%rsp), %rbx
	movq	1240(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1984, %rsp
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_map3, %function
sidh751_map3:
	movq	%rsp, %rax
	leaq	-864(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 800(%rsp)
	movq	%r14, 808(%rsp)
	movq	%r13, 816(%rsp)
	movq	%r12, 824(%rsp)
	movq	%rbp, 832(%rsp)
	movq	%rbx, 840(%rsp)
	movq	%rax, 848(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 576(%rsp)
	movq	%rsi, 584(%rsp)
	movq	%rdx, 592(%rsp)
	movq	%rcx, 600(%rsp)
	movq	%rsp, %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_map3$10:
	leaq	192(%rsp), %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_map3$9:
	leaq	608(%rsp), %rdi
	movq	%rsp, %rsi
	movq	600(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map3$8:
	leaq	592(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	192(%rsp), %rsi
	movq	592(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map3$7:
	leaq	592(%rsp), %rsp
	leaq	192(%rsp), %rdi
	leaq	608(%rsp), %rcx
	movq	%rsp, %rdx
	call	Lsum_of$1
Lsidh751_map3$6:
	leaq	384(%rsp), %rdi
	leaq	608(%rsp), %rcx
	movq	%rsp, %rdx
	call	Ldifference_of$1
Lsidh751_map3$5:
	leaq	608(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_map3$4:
	leaq	392(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	384(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_map3$3:
	leaq	392(%rsp), %rsp
	movq	576(%rsp), %rcx
	movq	(%rcx), %rax
	movq	%rax, 384(%rsp)
	movq	8(%rcx), %rax
	movq	%rax, 392(%rsp)
	movq	16(%rcx), %rax
	movq	%rax, 400(%rsp)
	movq	24(%rcx), %rax
	movq	%rax, 408(%rsp)
	movq	32(%rcx), %rax
	movq	%rax, 416(%rsp)
	movq	40(%rcx), %rax
	movq	%rax, 424(%rsp)
	movq	48(%rcx), %rax
	movq	%rax, 432(%rsp)
	movq	56(%rcx), %rax
	movq	%rax, 440(%rsp)
	movq	64(%rcx), %rax
	movq	%rax, 448(%rsp)
	movq	72(%rcx), %rax
	movq	%rax, 456(%rsp)
	movq	80(%rcx), %rax
	movq	%rax, 464(%rsp)
	movq	88(%rcx), %rax
	movq	%rax, 472(%rsp)
	movq	96(%rcx), %rax
	movq	%rax, 480(%rsp)
	movq	104(%rcx), %rax
	movq	%rax, 488(%rsp)
	movq	112(%rcx), %rax
	movq	%rax, 496(%rsp)
	movq	120(%rcx), %rax
	movq	%rax, 504(%rsp)
	movq	128(%rcx), %rax
	movq	%rax, 512(%rsp)
	movq	136(%rcx), %rax
	movq	%rax, 520(%rsp)
	movq	144(%rcx), %rax
	movq	%rax, 528(%rsp)
	movq	152(%rcx), %rax
	movq	%rax, 536(%rsp)
	movq	160(%rcx), %rax
	movq	%rax, 544(%rsp)
	movq	168(%rcx), %rax
	movq	%rax, 552(%rsp)
	movq	176(%rcx), %rax
	movq	%rax, 560(%rsp)
	movq	184(%rcx), %rax
	movq	%rax, 568(%rsp)
	movq	584(%rsp), %rcx
	movq	(%rcx), %rax
	movq	%rax, 192(%rsp)
	movq	8(%rcx), %rax
	movq	%rax, 200(%rsp)
	movq	16(%rcx), %rax
	movq	%rax, 208(%rsp)
	movq	24(%rcx), %rax
	movq	%rax, 216(%rsp)
	movq	32(%rcx), %rax
	movq	%rax, 224(%rsp)
	movq	40(%rcx), %rax
	movq	%rax, 232(%rsp)
	movq	48(%rcx), %rax
	movq	%rax, 240(%rsp)
	movq	56(%rcx), %rax
	movq	%rax, 248(%rsp)
	movq	64(%rcx), %rax
	movq	%rax, 256(%rsp)
	movq	72(%rcx), %rax
	movq	%rax, 264(%rsp)
	movq	80(%rcx), %rax
	movq	%rax, 272(%rsp)
	movq	88(%rcx), %rax
	movq	%rax, 280(%rsp)
	movq	96(%rcx), %rax
	movq	%rax, 288(%rsp)
	movq	104(%rcx), %rax
	movq	%rax, 296(%rsp)
	movq	112(%rcx), %rax
	movq	%rax, 304(%rsp)
	movq	120(%rcx), %rax
	movq	%rax, 312(%rsp)
	movq	128(%rcx), %rax
	movq	%rax, 320(%rsp)
	movq	136(%rcx), %rax
	movq	%rax, 328(%rsp)
	movq	144(%rcx), %rax
	movq	%rax, 336(%rsp)
	movq	152(%rcx), %rax
	movq	%rax, 344(%rsp)
	movq	160(%rcx), %rax
	movq	%rax, 352(%rsp)
	movq	168(%rcx), %rax
	movq	%rax, 360(%rsp)
	movq	176(%rcx), %rax
	movq	%rax, 368(%rsp)
	movq	184(%rcx), %rax
	movq	%rax, 376(%rsp)
	movq	576(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	608(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map3$2:
	leaq	592(%rsp), %rsp
	movq	%rdx, 576(%rsp)
	movq	584(%rsp), %rdi
	leaq	192(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_map3$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 584(%rsp)
	movq	800(%rsp), %r15
	movq	808(%rsp), %r14
	movq	816(%rsp), %r13
	movq	824(%rsp), %r12
	movq	832(%rsp), %rbp
	movq	840(%rsp), %rbx
	movq	848(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1600, %rsp
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_add_point, %function
sidh751_add_point:
	movq	%rsp, %rax
	leaq	-1088(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 1008(%rsp)
	movq	%r14, 1016(%rsp)
	movq	%r13, 1024(%rsp)
	movq	%r12, 1032(%rsp)
	movq	%rbp, 1040(%rsp)
	movq	%rbx, 1048(%rsp)
	movq	%rax, 1056(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 768(%rsp)
	movq	%rsi, 776(%rsp)
	movq	%rdx, 784(%rsp)
	movq	%rcx, 792(%rsp)
	movq	%r8, 800(%rsp)
	movq	%r9, 808(%rsp)
	movq	%rsp, %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_add_point$12:
	leaq	192(%rsp), %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_add_point$11:
	leaq	384(%rsp), %rdi
	movq	784(%rsp), %rcx
	movq	792(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_add_point$10:
	leaq	576(%rsp), %rdi
	movq	784(%rsp), %rcx
	movq	792(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_add_point$9:
	leaq	816(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	576(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_add_point$8:
	leaq	592(%rsp), %rsp
	leaq	576(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_add_point$7:
	leaq	592(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	816(%rsp), %rcx
	leaq	576(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_add_point$6:
	leaq	192(%rsp), %rdi
	leaq	816(%rsp), %rcx
	leaq	576(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_add_point$5:
	leaq	816(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_add_point$4:
	leaq	392(%rsp), %rsp
	leaq	576(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_add_point$3:
	leaq	392(%rsp), %rsp
	movq	768(%rsp), %rdi
	movq	808(%rsp), %rsi
	leaq	816(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_add_point$2:
	leaq	592(%rsp), %rsp
	movq	%rdx, 808(%rsp)
	movq	776(%rsp), %rdi
	movq	800(%rsp), %rsi
	leaq	576(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_add_point$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 800(%rsp)
	movq	1008(%rsp), %r15
	movq	1016(%rsp), %r14
	movq	1024(%rsp), %r13
	movq	1032(%rsp), %r12
	movq	1040(%rsp), %rbp
	movq	1048(%rsp), %rbx
	movq	1056(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1824, %rsp
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_triple, %function
sidh751_triple:
	movq	%rsp, %rax
	leaq	-1248(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 1184(%rsp)
	movq	%r14, 1192(%rsp)
	movq	%r13, 1200(%rsp)
	movq	%r12, 1208(%rsp)
	movq	%rbp, 1216(%rsp)
	movq	%rbx, 1224(%rsp)
	movq	%rax, 1232(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 1152(%rsp)
	movq	%rsi, 1160(%rsp)
	movq	%rdx, 1168(%rsp)
	movq	%rcx, 1176(%rsp)
	movq	%rsp, %rdi
	movq	1152(%rsp), %rcx
	movq	1160(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_triple$22:
	leaq	192(%rsp), %rdi
	movq	1152(%rsp), %rcx
	movq	1160(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$21:
	leaq	384(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_triple$20:
	leaq	392(%rsp), %rsp
	leaq	576(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_triple$19:
	leaq	392(%rsp), %rsp
	movq	%rsp, %rdi
	movq	1152(%rsp), %rcx
	movq	1152(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_triple$18:
	leaq	192(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_triple$17:
	leaq	392(%rsp), %rsp
	leaq	768(%rsp), %rdi
	leaq	192(%rsp), %rcx
	leaq	384(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$16:
	leaq	960(%rsp), %rdi
	leaq	768(%rsp), %rcx
	leaq	576(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$15:
	leaq	192(%rsp), %rdi
	movq	1168(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$14:
	leaq	592(%rsp), %rsp
	leaq	768(%rsp), %rdi
	movq	1176(%rsp), %rsi
	leaq	576(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$13:
	leaq	592(%rsp), %rsp
	movq	1152(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$12:
	leaq	592(%rsp), %rsp
	movq	%rdx, 1152(%rsp)
	leaq	384(%rsp), %rdi
	leaq	768(%rsp), %rsi
	leaq	576(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$11:
	leaq	592(%rsp), %rsp
	leaq	576(%rsp), %rdi
	leaq	192(%rsp), %rcx
	leaq	768(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$10:
	leaq	192(%rsp), %rdi
	leaq	960(%rsp), %rsi
	leaq	576(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$9:
	leaq	592(%rsp), %rsp
	leaq	768(%rsp), %rdi
	leaq	384(%rsp), %rcx
	movq	1152(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$8:
	leaq	384(%rsp), %rdi
	leaq	768(%rsp), %rcx
	leaq	192(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_triple$7:
	leaq	576(%rsp), %rdi
	leaq	768(%rsp), %rcx
	leaq	192(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_triple$6:
	leaq	192(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_triple$5:
	leaq	392(%rsp), %rsp
	leaq	768(%rsp), %rdi
	leaq	576(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_triple$4:
	leaq	392(%rsp), %rsp
	leaq	960(%rsp), %rdi
	movq	1160(%rsp), %rcx
	movq	1160(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_triple$3:
	movq	1152(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	192(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$2:
	leaq	592(%rsp), %rsp
	movq	%rdx, 1152(%rsp)
	movq	1160(%rsp), %rdi
	leaq	960(%rsp), %rsi
	leaq	768(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_triple$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 1160(%rsp)
	movq	1184(%rsp), %r15
	movq	1192(%rsp), %r14
	movq	1200(%rsp), %r13
	movq	1208(%rsp), %r12
	movq	1216(%rsp), %rbp
	movq	1224(%rsp), %rbx
	movq	1232(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1984, %rsp
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_double, %function
sidh751_double:
	movq	%rsp, %rax
	leaq	-864(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 800(%rsp)
	movq	%r14, 808(%rsp)
	movq	%r13, 816(%rsp)
	movq	%r12, 824(%rsp)
	movq	%rbp, 832(%rsp)
	movq	%rbx, 840(%rsp)
	movq	%rax, 848(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 576(%rsp)
	movq	%rsi, 584(%rsp)
	movq	%rdx, 592(%rsp)
	movq	%rcx, 600(%rsp)
	movq	%rsp, %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_double$10:
	leaq	192(%rsp), %rdi
	movq	576(%rsp), %rcx
	movq	584(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_double$9:
	leaq	384(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_double$8:
	leaq	392(%rsp), %rsp
	leaq	608(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_double$7:
	leaq	392(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	384(%rsp), %rcx
	leaq	608(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_double$6:
	leaq	192(%rsp), %rdi
	movq	600(%rsp), %rsi
	leaq	608(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_double$5:
	leaq	592(%rsp), %rsp
	leaq	608(%rsp), %rdi
	movq	592(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_double$4:
	leaq	592(%rsp), %rsp
	movq	576(%rsp), %rdi
	leaq	192(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_double$3:
	leaq	592(%rsp), %rsp
	movq	%rdx, 576(%rsp)
	leaq	384(%rsp), %rdi
	leaq	192(%rsp), %rcx
	leaq	608(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_double$2:
	movq	584(%rsp), %rdi
	leaq	384(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_double$1:
	leaq	592(%rsp), %rsp
	movq	%rdx, 584(%rsp)
	movq	800(%rsp), %r15
	movq	808(%rsp), %r14
	movq	816(%rsp), %r13
	movq	824(%rsp), %r12
	movq	832(%rsp), %rbp
	movq	840(%rsp), %rbx
	movq	848(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1600, %rsp
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_power_step, %function
sidh751_power_step:
	movq	%rsp, %rax
	leaq	-264(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r15, 208(%rsp)
	movq	%r14, 216(%rsp)
	movq	%r13, 224(%rsp)
	movq	%r12, 232(%rsp)
	movq	%rbp, 240(%rsp)
	movq	%rbx, 248(%rsp)
	movq	%rax, 256(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	leaq	16(%rsp), %rdi
	leaq	glob_data + 0(%rip), %rcx
	movq	(%rsp), %rax
	movq	(%rsp), %rdx
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsidh751_power_step$5:
	leaq	120(%rsp), %rsp
	leaq	112(%rsp), %rdi
	leaq	glob_data + 0(%rip), %rcx
	leaq	16(%rsp), %rax
	leaq	16(%rsp), %rdx
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsidh751_power_step$4:
	leaq	120(%rsp), %rsp
	leaq	16(%rsp), %rdi
	leaq	glob_data + 0(%rip), %rcx
	leaq	112(%rsp), %rax
	leaq	112(%rsp), %rdx
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsidh751_power_step$3:
	leaq	120(%rsp), %rsp
	leaq	112(%rsp), %rdi
	leaq	glob_data + 0(%rip), %rcx
	leaq	16(%rsp), %rax
	leaq	16(%rsp), %rdx
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsidh751_power_step$2:
	leaq	120(%rsp), %rsp
	movq	(%rsp), %rdi
	leaq	glob_data + 0(%rip), %rcx
	leaq	112(%rsp), %rax
	movq	8(%rsp), %rdx
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsidh751_power_step$1:
	leaq	120(%rsp), %rsp
	movq	%rdx, 8(%rsp)
	movq	208(%rsp), %r15
	movq	216(%rsp), %r14
	movq	224(%rsp), %r13
	movq	232(%rsp), %r12
	movq	240(%rsp), %rbp
	movq	248(%rsp), %rbx
	movq	256(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$392, %rsp
	movq	$0, 384(%rsp)
	movq	$0, 376(%rsp)
	movq	$0, 368(%rsp)
	movq	$0, 360(%rsp)
	movq	$0, 352(%rsp)
	movq	$0, 344(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_swap, %function
sidh751_swap:
	lfence
	movq	$0, %rax
	movq	(%rdx), %rax
	movq	(%rdi), %rcx
	movq	(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, (%rdi)
	movq	%rdx, (%rsi)
	movq	8(%rdi), %rcx
	movq	8(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 8(%rdi)
	movq	%rdx, 8(%rsi)
	movq	16(%rdi), %rcx
	movq	16(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 16(%rdi)
	movq	%rdx, 16(%rsi)
	movq	24(%rdi), %rcx
	movq	24(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 24(%rdi)
	movq	%rdx, 24(%rsi)
	movq	32(%rdi), %rcx
	movq	32(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 32(%rdi)
	movq	%rdx, 32(%rsi)
	movq	40(%rdi), %rcx
	movq	40(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 40(%rdi)
	movq	%rdx, 40(%rsi)
	movq	48(%rdi), %rcx
	movq	48(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 48(%rdi)
	movq	%rdx, 48(%rsi)
	movq	56(%rdi), %rcx
	movq	56(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 56(%rdi)
	movq	%rdx, 56(%rsi)
	movq	64(%rdi), %rcx
	movq	64(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 64(%rdi)
	movq	%rdx, 64(%rsi)
	movq	72(%rdi), %rcx
	movq	72(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 72(%rdi)
	movq	%rdx, 72(%rsi)
	movq	80(%rdi), %rcx
	movq	80(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 80(%rdi)
	movq	%rdx, 80(%rsi)
	movq	88(%rdi), %rcx
	movq	88(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 88(%rdi)
	movq	%rdx, 88(%rsi)
	movq	96(%rdi), %rcx
	movq	96(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 96(%rdi)
	movq	%rdx, 96(%rsi)
	movq	104(%rdi), %rcx
	movq	104(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 104(%rdi)
	movq	%rdx, 104(%rsi)
	movq	112(%rdi), %rcx
	movq	112(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 112(%rdi)
	movq	%rdx, 112(%rsi)
	movq	120(%rdi), %rcx
	movq	120(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 120(%rdi)
	movq	%rdx, 120(%rsi)
	movq	128(%rdi), %rcx
	movq	128(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 128(%rdi)
	movq	%rdx, 128(%rsi)
	movq	136(%rdi), %rcx
	movq	136(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 136(%rdi)
	movq	%rdx, 136(%rsi)
	movq	144(%rdi), %rcx
	movq	144(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 144(%rdi)
	movq	%rdx, 144(%rsi)
	movq	152(%rdi), %rcx
	movq	152(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 152(%rdi)
	movq	%rdx, 152(%rsi)
	movq	160(%rdi), %rcx
	movq	160(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 160(%rdi)
	movq	%rdx, 160(%rsi)
	movq	168(%rdi), %rcx
	movq	168(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 168(%rdi)
	movq	%rdx, 168(%rsi)
	movq	176(%rdi), %rcx
	movq	176(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 176(%rdi)
	movq	%rdx, 176(%rsi)
	movq	184(%rdi), %rcx
	movq	184(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 184(%rdi)
	movq	%rdx, 184(%rsi)
	ret
	.type	sidh751_is_zero, %function
sidh751_is_zero:
	movq	%rsp, %rax
	leaq	-248(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, 200(%rsp)
	movq	%r13, 208(%rsp)
	movq	%r12, 216(%rsp)
	movq	%rbp, 224(%rsp)
	movq	%rbx, 232(%rsp)
	movq	%rax, 240(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, (%rsp)
	leaq	8(%rsp), %rdi
	movq	$1, %rax
	movq	$0, %rcx
	movq	$0, %rdx
	movq	$0, %r8
	movq	$0, %r9
	movq	$1247497096781627392, %r10
	movq	$2023076633380357975, %r11
	movq	$2696078265604912009, %rbx
	movq	$-598583372241692791, %rbp
	movq	$8835300488607803575, %r12
	movq	$-1014031881231588455, %r13
	movq	$-123032916064029, %r14
	clc
	adcq	(%rsi), %rax
	adcq	8(%rsi), %rcx
	adcq	16(%rsi), %rdx
	adcq	24(%rsi), %r8
	adcq	32(%rsi), %r9
	adcq	40(%rsi), %r10
	adcq	48(%rsi), %r11
	adcq	56(%rsi), %rbx
	adcq	64(%rsi), %rbp
	adcq	72(%rsi), %r12
	adcq	80(%rsi), %r13
	adcq	88(%rsi), %r14
	cmovnb	(%rsi), %rax
	cmovnb	8(%rsi), %rcx
	cmovnb	16(%rsi), %rdx
	cmovnb	24(%rsi), %r8
	cmovnb	32(%rsi), %r9
	cmovnb	40(%rsi), %r10
	cmovnb	48(%rsi), %r11
	cmovnb	56(%rsi), %rbx
	cmovnb	64(%rsi), %rbp
	cmovnb	72(%rsi), %r12
	cmovnb	80(%rsi), %r13
	cmovnb	88(%rsi), %r14
	movq	%rax, (%rdi)
	movq	%rcx, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$1, %rax
	movq	$0, %rcx
	movq	$0, %rdx
	movq	$0, %r8
	movq	$0, %r9
	movq	$1247497096781627392, %r10
	movq	$2023076633380357975, %r11
	movq	$2696078265604912009, %rbx
	movq	$-598583372241692791, %rbp
	movq	$8835300488607803575, %r12
	movq	$-1014031881231588455, %r13
	movq	$-123032916064029, %r14
	clc
	adcq	96(%rsi), %rax
	adcq	104(%rsi), %rcx
	adcq	112(%rsi), %rdx
	adcq	120(%rsi), %r8
	adcq	128(%rsi), %r9
	adcq	136(%rsi), %r10
	adcq	144(%rsi), %r11
	adcq	152(%rsi), %rbx
	adcq	160(%rsi), %rbp
	adcq	168(%rsi), %r12
	adcq	176(%rsi), %r13
	adcq	184(%rsi), %r14
	cmovnb	96(%rsi), %rax
	cmovnb	104(%rsi), %rcx
	cmovnb	112(%rsi), %rdx
	cmovnb	120(%rsi), %r8
	cmovnb	128(%rsi), %r9
	cmovnb	136(%rsi), %r10
	cmovnb	144(%rsi), %r11
	cmovnb	152(%rsi), %rbx
	cmovnb	160(%rsi), %rbp
	cmovnb	168(%rsi), %r12
	cmovnb	176(%rsi), %r13
	cmovnb	184(%rsi), %r14
	movq	%rax, 96(%rdi)
	movq	%rcx, 104(%rdi)
	movq	%rdx, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	$0, %rax
	orq 	8(%rsp), %rax
	orq 	16(%rsp), %rax
	orq 	24(%rsp), %rax
	orq 	32(%rsp), %rax
	orq 	40(%rsp), %rax
	orq 	48(%rsp), %rax
	orq 	56(%rsp), %rax
	orq 	64(%rsp), %rax
	orq 	72(%rsp), %rax
	orq 	80(%rsp), %rax
	orq 	88(%rsp), %rax
	orq 	96(%rsp), %rax
	orq 	104(%rsp), %rax
	orq 	112(%rsp), %rax
	orq 	120(%rsp), %rax
	orq 	128(%rsp), %rax
	orq 	136(%rsp), %rax
	orq 	144(%rsp), %rax
	orq 	152(%rsp), %rax
	orq 	160(%rsp), %rax
	orq 	168(%rsp), %rax
	orq 	176(%rsp), %rax
	orq 	184(%rsp), %rax
	orq 	192(%rsp), %rax
	movq	$0, %rcx
	movq	$1, %rdx
	cmpq	$0, %rax
	cmove	%rdx, %rcx
	movq	(%rsp), %rdi
	movq	%rcx, (%rdi)
	movq	%rdi, (%rsp)
	movq	200(%rsp), %r14
	movq	208(%rsp), %r13
	movq	216(%rsp), %r12
	movq	224(%rsp), %rbp
	movq	232(%rsp), %rbx
	movq	240(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$248, %rsp
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_canonical, %function
sidh751_canonical:
	movq	%rsp, %rax
	leaq	-48(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, (%rsp)
	movq	%r13, 8(%rsp)
	movq	%r12, 16(%rsp)
	movq	%rbp, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%rax, 40(%rsp)
	lfence
	movq	$0, %rax
	movq	$1, %rax
	movq	$0, %rcx
	movq	$0, %rdx
	movq	$0, %r8
	movq	$0, %r9
	movq	$1247497096781627392, %r10
	movq	$2023076633380357975, %r11
	movq	$2696078265604912009, %rbx
	movq	$-598583372241692791, %rbp
	movq	$8835300488607803575, %r12
	movq	$-1014031881231588455, %r13
	movq	$-123032916064029, %r14
	clc
	adcq	(%rsi), %rax
	adcq	8(%rsi), %rcx
	adcq	16(%rsi), %rdx
	adcq	24(%rsi), %r8
	adcq	32(%rsi), %r9
	adcq	40(%rsi), %r10
	adcq	48(%rsi), %r11
	adcq	56(%rsi), %rbx
	adcq	64(%rsi), %rbp
	adcq	72(%rsi), %r12
	adcq	80(%rsi), %r13
	adcq	88(%rsi), %r14
	cmovnb	(%rsi), %rax
	cmovnb	8(%rsi), %rcx
	cmovnb	16(%rsi), %rdx
	cmovnb	24(%rsi), %r8
	cmovnb	32(%rsi), %r9
	cmovnb	40(%rsi), %r10
	cmovnb	48(%rsi), %r11
	cmovnb	56(%rsi), %rbx
	cmovnb	64(%rsi), %rbp
	cmovnb	72(%rsi), %r12
	cmovnb	80(%rsi), %r13
	cmovnb	88(%rsi), %r14
	movq	%rax, (%rdi)
	movq	%rcx, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$1, %rax
	movq	$0, %rcx
	movq	$0, %rdx
	movq	$0, %r8
	movq	$0, %r9
	movq	$1247497096781627392, %r10
	movq	$2023076633380357975, %r11
	movq	$2696078265604912009, %rbx
	movq	$-598583372241692791, %rbp
	movq	$8835300488607803575, %r12
	movq	$-1014031881231588455, %r13
	movq	$-123032916064029, %r14
	clc
	adcq	96(%rsi), %rax
	adcq	104(%rsi), %rcx
	adcq	112(%rsi), %rdx
	adcq	120(%rsi), %r8
	adcq	128(%rsi), %r9
	adcq	136(%rsi), %r10
	adcq	144(%rsi), %r11
	adcq	152(%rsi), %rbx
	adcq	160(%rsi), %rbp
	adcq	168(%rsi), %r12
	adcq	176(%rsi), %r13
	adcq	184(%rsi), %r14
	cmovnb	96(%rsi), %rax
	cmovnb	104(%rsi), %rcx
	cmovnb	112(%rsi), %rdx
	cmovnb	120(%rsi), %r8
	cmovnb	128(%rsi), %r9
	cmovnb	136(%rsi), %r10
	cmovnb	144(%rsi), %r11
	cmovnb	152(%rsi), %rbx
	cmovnb	160(%rsi), %rbp
	cmovnb	168(%rsi), %r12
	cmovnb	176(%rsi), %r13
	cmovnb	184(%rsi), %r14
	movq	%rax, 96(%rdi)
	movq	%rcx, 104(%rdi)
	movq	%rdx, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	(%rsp), %r14
	movq	8(%rsp), %r13
	movq	16(%rsp), %r12
	movq	24(%rsp), %rbp
	movq	32(%rsp), %rbx
	movq	40(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$48, %rsp
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_square, %function
sidh751_square:
	movq	%rsp, %rax
	leaq	-56(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r15, (%rsp)
	movq	%r14, 8(%rsp)
	movq	%r13, 16(%rsp)
	movq	%r12, 24(%rsp)
	movq	%rbp, 32(%rsp)
	movq	%rbx, 40(%rsp)
	movq	%rax, 48(%rsp)
	lfence
	movq	$0, %rax
	leaq	-392(%rsp), %rsp
	call	Lsquare_of$1
Lsidh751_square$1:
	leaq	392(%rsp), %rsp
	movq	(%rsp), %r15
	movq	8(%rsp), %r14
	movq	16(%rsp), %r13
	movq	24(%rsp), %r12
	movq	32(%rsp), %rbp
	movq	40(%rsp), %rbx
	movq	48(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$584, %rsp
	movq	$0, 576(%rsp)
	movq	$0, 568(%rsp)
	movq	$0, 560(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 544(%rsp)
	movq	$0, 536(%rsp)
	movq	$0, 528(%rsp)
	movq	$0, 520(%rsp)
	movq	$0, 512(%rsp)
	movq	$0, 504(%rsp)
	movq	$0, 496(%rsp)
	movq	$0, 488(%rsp)
	movq	$0, 480(%rsp)
	movq	$0, 472(%rsp)
	movq	$0, 464(%rsp)
	movq	$0, 456(%rsp)
	movq	$0, 448(%rsp)
	movq	$0, 440(%rsp)
	movq	$0, 432(%rsp)
	movq	$0, 424(%rsp)
	movq	$0, 416(%rsp)
	movq	$0, 408(%rsp)
	movq	$0, 400(%rsp)
	movq	$0, 392(%rsp)
	movq	$0, 384(%rsp)
	movq	$0, 376(%rsp)
	movq	$0, 368(%rsp)
	movq	$0, 360(%rsp)
	movq	$0, 352(%rsp)
	movq	$0, 344(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_multiply, %function
sidh751_multiply:
	movq	%rsp, %rax
	leaq	-56(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r15, (%rsp)
	movq	%r14, 8(%rsp)
	movq	%r13, 16(%rsp)
	movq	%r12, 24(%rsp)
	movq	%rbp, 32(%rsp)
	movq	%rbx, 40(%rsp)
	movq	%rax, 48(%rsp)
	lfence
	movq	$0, %rax
	leaq	-592(%rsp), %rsp
	call	Lproduct_of$1
Lsidh751_multiply$1:
	leaq	592(%rsp), %rsp
	movq	(%rsp), %r15
	movq	8(%rsp), %r14
	movq	16(%rsp), %r13
	movq	24(%rsp), %r12
	movq	32(%rsp), %rbp
	movq	40(%rsp), %rbx
	movq	48(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$784, %rsp
	movq	$0, 776(%rsp)
	movq	$0, 768(%rsp)
	movq	$0, 760(%rsp)
	movq	$0, 752(%rsp)
	movq	$0, 744(%rsp)
	movq	$0, 736(%rsp)
	movq	$0, 728(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 696(%rsp)
	movq	$0, 688(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 672(%rsp)
	movq	$0, 664(%rsp)
	movq	$0, 656(%rsp)
	movq	$0, 648(%rsp)
	movq	$0, 640(%rsp)
	movq	$0, 632(%rsp)
	movq	$0, 624(%rsp)
	movq	$0, 616(%rsp)
	movq	$0, 608(%rsp)
	movq	$0, 600(%rsp)
	movq	$0, 592(%rsp)
	movq	$0, 584(%rsp)
	movq	$0, 576(%rsp)
	movq	$0, 568(%rsp)
	movq	$0, 560(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 544(%rsp)
	movq	$0, 536(%rsp)
	movq	$0, 528(%rsp)
	movq	$0, 520(%rsp)
	movq	$0, 512(%rsp)
	movq	$0, 504(%rsp)
	movq	$0, 496(%rsp)
	movq	$0, 488(%rsp)
	movq	$0, 480(%rsp)
	movq	$0, 472(%rsp)
	movq	$0, 464(%rsp)
	movq	$0, 456(%rsp)
	movq	$0, 448(%rsp)
	movq	$0, 440(%rsp)
	movq	$0, 432(%rsp)
	movq	$0, 424(%rsp)
	movq	$0, 416(%rsp)
	movq	$0, 408(%rsp)
	movq	$0, 400(%rsp)
	movq	$0, 392(%rsp)
	movq	$0, 384(%rsp)
	movq	$0, 376(%rsp)
	movq	$0, 368(%rsp)
	movq	$0, 360(%rsp)
	movq	$0, 352(%rsp)
	movq	$0, 344(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_subtract, %function
sidh751_subtract:
	movq	%rsp, %rax
	leaq	-288(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 216(%rsp)
	movq	%r14, 224(%rsp)
	movq	%r13, 232(%rsp)
	movq	%r12, 240(%rsp)
	movq	%rbp, 248(%rsp)
	movq	%rbx, 256(%rsp)
	movq	%rax, 264(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 192(%rsp)
	movq	%rsi, 200(%rsp)
	movq	%rdx, 208(%rsp)
	movq	%rsp, %rdi
	movq	200(%rsp), %rcx
	movq	208(%rsp), %rdx
	call	Ldifference_of$1
Lsidh751_subtract$1:
	movq	192(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 192(%rsp)
	movq	216(%rsp), %r15
	movq	224(%rsp), %r14
	movq	232(%rsp), %r13
	movq	240(%rsp), %r12
	movq	248(%rsp), %rbp
	movq	256(%rsp), %rbx
	movq	264(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$320, %rsp
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh751_add, %function
sidh751_add:
	movq	%rsp, %rax
	leaq	-288(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 216(%rsp)
	movq	%r14, 224(%rsp)
	movq	%r13, 232(%rsp)
	movq	%r12, 240(%rsp)
	movq	%rbp, 248(%rsp)
	movq	%rbx, 256(%rsp)
	movq	%rax, 264(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 192(%rsp)
	movq	%rsi, 200(%rsp)
	movq	%rdx, 208(%rsp)
	movq	%rsp, %rdi
	movq	200(%rsp), %rcx
	movq	208(%rsp), %rdx
	call	Lsum_of$1
Lsidh751_add$1:
	movq	192(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %rdx
	adcq	16(%rax), %rsi
	adcq	24(%rax), %r8
	adcq	32(%rax), %r9
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	adcq	64(%rax), %rbp
	adcq	72(%rax), %r12
	adcq	80(%rax), %r13
	adcq	88(%rax), %r14
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %rdx
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %r8
	cmovnb	32(%rax), %r9
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	cmovnb	64(%rax), %rbp
	cmovnb	72(%rax), %r12
	cmovnb	80(%rax), %r13
	cmovnb	88(%rax), %r14
	movq	%rcx, (%rdi)
	movq	%rdx, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r8, 24(%rdi)
	movq	%r9, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	%rbp, 64(%rdi)
	movq	%r12, 72(%rdi)
	movq	%r13, 80(%rdi)
	movq	%r14, 88(%rdi)
	movq	$2, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %r8
	movq	$0, %r9
	movq	$2494994193563254784, %r10
	movq	$4046153266760715950, %r11
	movq	$5392156531209824018, %rbx
	movq	$-1197166744483385582, %rbp
	movq	$-776143096493944465, %r12
	movq	$-2028063762463176910, %r13
	movq	$-246065832128057, %r14
	clc
	adcq	96(%rax), %rcx
	adcq	104(%rax), %rdx
	adcq	112(%rax), %rsi
	adcq	120(%rax), %r8
	adcq	128(%rax), %r9
	adcq	136(%rax), %r10
	adcq	144(%rax), %r11
	adcq	152(%rax), %rbx
	adcq	160(%rax), %rbp
	adcq	168(%rax), %r12
	adcq	176(%rax), %r13
	adcq	184(%rax), %r14
	cmovnb	96(%rax), %rcx
	cmovnb	104(%rax), %rdx
	cmovnb	112(%rax), %rsi
	cmovnb	120(%rax), %r8
	cmovnb	128(%rax), %r9
	cmovnb	136(%rax), %r10
	cmovnb	144(%rax), %r11
	cmovnb	152(%rax), %rbx
	cmovnb	160(%rax), %rbp
	cmovnb	168(%rax), %r12
	cmovnb	176(%rax), %r13
	cmovnb	184(%rax), %r14
	movq	%rcx, 96(%rdi)
	movq	%rdx, 104(%rdi)
	movq	%rsi, 112(%rdi)
	movq	%r8, 120(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r10, 136(%rdi)
	movq	%r11, 144(%rdi)
	movq	%rbx, 152(%rdi)
	movq	%rbp, 160(%rdi)
	movq	%r12, 168(%rdi)
	movq	%r13, 176(%rdi)
	movq	%r14, 184(%rdi)
	movq	%rdi, 192(%rsp)
	movq	216(%rsp), %r15
	movq	224(%rsp), %r14
	movq	232(%rsp), %r13
	movq	240(%rsp), %r12
	movq	248(%rsp), %rbp
	movq	256(%rsp), %rbx
	movq	264(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$320, %rsp
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
Lsquare_of$1:
	movq	%rdi, 8(%rsp)
	movq	(%rsi), %rax
	movq	8(%rsi), %rcx
	movq	16(%rsi), %rdx
	movq	24(%rsi), %rdi
	movq	32(%rsi), %r8
	movq	40(%rsi), %r9
	movq	48(%rsi), %r10
	movq	56(%rsi), %r11
	movq	64(%rsi), %rbx
	movq	72(%rsi), %rbp
	movq	80(%rsi), %r12
	movq	88(%rsi), %r14
	clc
	adcq	96(%rsi), %rax
	adcq	104(%rsi), %rcx
	adcq	112(%rsi), %rdx
	adcq	120(%rsi), %rdi
	adcq	128(%rsi), %r8
	adcq	136(%rsi), %r9
	adcq	144(%rsi), %r10
	adcq	152(%rsi), %r11
	adcq	160(%rsi), %rbx
	adcq	168(%rsi), %rbp
	adcq	176(%rsi), %r12
	adcq	184(%rsi), %r14
	leaq	16(%rsp), %r13
	movq	%rax, (%r13)
	movq	%rcx, 8(%r13)
	movq	%rdx, 16(%r13)
	movq	%rdi, 24(%r13)
	movq	%r8, 32(%r13)
	movq	%r9, 40(%r13)
	movq	%r10, 48(%r13)
	movq	%r11, 56(%r13)
	movq	%rbx, 64(%r13)
	movq	%rbp, 72(%r13)
	movq	%r12, 80(%r13)
	movq	%r14, 88(%r13)
	movq	$-8, %rax
	movq	$-1, %rcx
	movq	$-1, %rdx
	movq	$-1, %rdi
	movq	$-1, %r8
	movq	$8466767299456532479, %r9
	movq	$2262131006666687815, %r10
	movq	$-3121882051129744457, %r11
	movq	$4788666977933542326, %rbx
	movq	$3104572385975777856, %rbp
	movq	$8112255049852707636, %r12
	movq	$984263328512224, %r13
	clc
	adcq	(%rsi), %rax
	adcq	8(%rsi), %rcx
	adcq	16(%rsi), %rdx
	adcq	24(%rsi), %rdi
	adcq	32(%rsi), %r8
	adcq	40(%rsi), %r9
	adcq	48(%rsi), %r10
	adcq	56(%rsi), %r11
	adcq	64(%rsi), %rbx
	adcq	72(%rsi), %rbp
	adcq	80(%rsi), %r12
	adcq	88(%rsi), %r13
	clc
	sbbq	96(%rsi), %rax
	sbbq	104(%rsi), %rcx
	sbbq	112(%rsi), %rdx
	sbbq	120(%rsi), %rdi
	sbbq	128(%rsi), %r8
	sbbq	136(%rsi), %r9
	sbbq	144(%rsi), %r10
	sbbq	152(%rsi), %r11
	sbbq	160(%rsi), %rbx
	sbbq	168(%rsi), %rbp
	sbbq	176(%rsi), %r12
	sbbq	184(%rsi), %r13
	leaq	16(%rsp), %r14
	movq	%rax, 96(%r14)
	movq	%rcx, 104(%r14)
	movq	%rdx, 112(%r14)
	movq	%rdi, 120(%r14)
	movq	%r8, 128(%r14)
	movq	%r9, 136(%r14)
	movq	%r10, 144(%r14)
	movq	%r11, 152(%r14)
	movq	%rbx, 160(%r14)
	movq	%rbp, 168(%r14)
	movq	%r12, 176(%r14)
	movq	%r13, 184(%r14)
	movq	(%rsi), %rax
	movq	8(%rsi), %rcx
	movq	16(%rsi), %rdx
	movq	24(%rsi), %rdi
	movq	32(%rsi), %r8
	movq	40(%rsi), %r9
	movq	48(%rsi), %r10
	movq	56(%rsi), %r11
	movq	64(%rsi), %rbx
	movq	72(%rsi), %rbp
	movq	80(%rsi), %r12
	movq	88(%rsi), %r13
	clc
	adcq	(%rsi), %rax
	adcq	8(%rsi), %rcx
	adcq	16(%rsi), %rdx
	adcq	24(%rsi), %rdi
	adcq	32(%rsi), %r8
	adcq	40(%rsi), %r9
	adcq	48(%rsi), %r10
	adcq	56(%rsi), %r11
	adcq	64(%rsi), %rbx
	adcq	72(%rsi), %rbp
	adcq	80(%rsi), %r12
	adcq	88(%rsi), %r13
	leaq	208(%rsp), %r14
	movq	%rax, (%r14)
	movq	%rcx, 8(%r14)
	movq	%rdx, 16(%r14)
	movq	%rdi, 24(%r14)
	movq	%r8, 32(%r14)
	movq	%r9, 40(%r14)
	movq	%r10, 48(%r14)
	movq	%r11, 56(%r14)
	movq	%rbx, 64(%r14)
	movq	%rbp, 72(%r14)
	movq	%r12, 80(%r14)
	movq	%r13, 88(%r14)
	leaq	glob_data + 0(%rip), %rcx
	leaq	208(%rsp), %rax
	leaq	96(%rsi), %rdx
	movq	8(%rsp), %rdi
	leaq	96(%rdi), %rdi
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsquare_of$3:
	leaq	120(%rsp), %rsp
	movq	8(%rsp), %rdi
	movq	%rdi, 8(%rsp)
	leaq	glob_data + 0(%rip), %rcx
	leaq	16(%rsp), %rax
	leaq	112(%rsp), %rdx
	movq	8(%rsp), %rdi
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lsquare_of$2:
	leaq	120(%rsp), %rsp
	movq	8(%rsp), %rdi
	movq	%rdi, 8(%rsp)
	movq	8(%rsp), %rdi
	ret
Lproduct_of$1:
	movq	%rdi, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movq	(%rdx), %rax
	movq	8(%rdx), %rcx
	movq	16(%rdx), %rdi
	movq	24(%rdx), %r8
	movq	32(%rdx), %r9
	movq	40(%rdx), %r10
	movq	48(%rdx), %r11
	movq	56(%rdx), %rbx
	movq	64(%rdx), %rbp
	movq	72(%rdx), %r12
	movq	80(%rdx), %r13
	movq	88(%rdx), %r14
	clc
	adcq	96(%rdx), %rax
	adcq	104(%rdx), %rcx
	adcq	112(%rdx), %rdi
	adcq	120(%rdx), %r8
	adcq	128(%rdx), %r9
	adcq	136(%rdx), %r10
	adcq	144(%rdx), %r11
	adcq	152(%rdx), %rbx
	adcq	160(%rdx), %rbp
	adcq	168(%rdx), %r12
	adcq	176(%rdx), %r13
	adcq	184(%rdx), %r14
	leaq	24(%rsp), %r15
	movq	%rax, (%r15)
	movq	%rcx, 8(%r15)
	movq	%rdi, 16(%r15)
	movq	%r8, 24(%r15)
	movq	%r9, 32(%r15)
	movq	%r10, 40(%r15)
	movq	%r11, 48(%r15)
	movq	%rbx, 56(%r15)
	movq	%rbp, 64(%r15)
	movq	%r12, 72(%r15)
	movq	%r13, 80(%r15)
	movq	%r14, 88(%r15)
	movq	$-8, %rax
	movq	$-1, %rcx
	movq	$-1, %rdi
	movq	$-1, %r8
	movq	$-1, %r9
	movq	$8466767299456532479, %r10
	movq	$2262131006666687815, %r11
	movq	$-3121882051129744457, %rbx
	movq	$4788666977933542326, %rbp
	movq	$3104572385975777856, %r12
	movq	$8112255049852707636, %r13
	movq	$984263328512224, %r14
	clc
	sbbq	96(%rdx), %rax
	sbbq	104(%rdx), %rcx
	sbbq	112(%rdx), %rdi
	sbbq	120(%rdx), %r8
	sbbq	128(%rdx), %r9
	sbbq	136(%rdx), %r10
	sbbq	144(%rdx), %r11
	sbbq	152(%rdx), %rbx
	sbbq	160(%rdx), %rbp
	sbbq	168(%rdx), %r12
	sbbq	176(%rdx), %r13
	sbbq	184(%rdx), %r14
	leaq	24(%rsp), %rdx
	movq	%rax, 96(%rdx)
	movq	%rcx, 104(%rdx)
	movq	%rdi, 112(%rdx)
	movq	%r8, 120(%rdx)
	movq	%r9, 128(%rdx)
	movq	%r10, 136(%rdx)
	movq	%r11, 144(%rdx)
	movq	%rbx, 152(%rdx)
	movq	%rbp, 160(%rdx)
	movq	%r12, 168(%rdx)
	movq	%r13, 176(%rdx)
	movq	%r14, 184(%rdx)
	movq	(%rsi), %rax
	movq	8(%rsi), %rcx
	movq	16(%rsi), %rdx
	movq	24(%rsi), %rdi
	movq	32(%rsi), %r8
	movq	40(%rsi), %r9
	movq	48(%rsi), %r10
	movq	56(%rsi), %r11
	movq	64(%rsi), %rbx
	movq	72(%rsi), %rbp
	movq	80(%rsi), %r12
	movq	88(%rsi), %r13
	clc
	adcq	96(%rsi), %rax
	adcq	104(%rsi), %rcx
	adcq	112(%rsi), %rdx
	adcq	120(%rsi), %rdi
	adcq	128(%rsi), %r8
	adcq	136(%rsi), %r9
	adcq	144(%rsi), %r10
	adcq	152(%rsi), %r11
	adcq	160(%rsi), %rbx
	adcq	168(%rsi), %rbp
	adcq	176(%rsi), %r12
	adcq	184(%rsi), %r13
	leaq	216(%rsp), %r14
	movq	%rax, (%r14)
	movq	%rcx, 8(%r14)
	movq	%rdx, 16(%r14)
	movq	%rdi, 24(%r14)
	movq	%r8, 32(%r14)
	movq	%r9, 40(%r14)
	movq	%r10, 48(%r14)
	movq	%r11, 56(%r14)
	movq	%rbx, 64(%r14)
	movq	%rbp, 72(%r14)
	movq	%r12, 80(%r14)
	movq	%r13, 88(%r14)
	movq	$-8, %rax
	movq	$-1, %rcx
	movq	$-1, %rdx
	movq	$-1, %rdi
	movq	$-1, %r8
	movq	$8466767299456532479, %r9
	movq	$2262131006666687815, %r10
	movq	$-3121882051129744457, %r11
	movq	$4788666977933542326, %rbx
	movq	$3104572385975777856, %rbp
	movq	$8112255049852707636, %r12
	movq	$984263328512224, %r13
	clc
	adcq	96(%rsi), %rax
	adcq	104(%rsi), %rcx
	adcq	112(%rsi), %rdx
	adcq	120(%rsi), %rdi
	adcq	128(%rsi), %r8
	adcq	136(%rsi), %r9
	adcq	144(%rsi), %r10
	adcq	152(%rsi), %r11
	adcq	160(%rsi), %rbx
	adcq	168(%rsi), %rbp
	adcq	176(%rsi), %r12
	adcq	184(%rsi), %r13
	clc
	sbbq	(%rsi), %rax
	sbbq	8(%rsi), %rcx
	sbbq	16(%rsi), %rdx
	sbbq	24(%rsi), %rdi
	sbbq	32(%rsi), %r8
	sbbq	40(%rsi), %r9
	sbbq	48(%rsi), %r10
	sbbq	56(%rsi), %r11
	sbbq	64(%rsi), %rbx
	sbbq	72(%rsi), %rbp
	sbbq	80(%rsi), %r12
	sbbq	88(%rsi), %r13
	leaq	216(%rsp), %r14
	movq	%rax, 96(%r14)
	movq	%rcx, 104(%r14)
	movq	%rdx, 112(%r14)
	movq	%rdi, 120(%r14)
	movq	%r8, 128(%r14)
	movq	%r9, 136(%r14)
	movq	%r10, 144(%r14)
	movq	%r11, 152(%r14)
	movq	%rbx, 160(%r14)
	movq	%rbp, 168(%r14)
	movq	%r12, 176(%r14)
	movq	%r13, 184(%r14)
	leaq	408(%rsp), %rdx
	leaq	24(%rsp), %rax
	leaq	-112(%rsp), %rsp
	call	Lwide_product$1
Lproduct_of$4:
	leaq	112(%rsp), %rsp
	leaq	408(%rsp), %rcx
	leaq	216(%rsp), %rax
	leaq	120(%rsp), %rdx
	movq	8(%rsp), %rdi
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lproduct_of$3:
	leaq	120(%rsp), %rsp
	movq	8(%rsp), %rdx
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	leaq	408(%rsp), %rcx
	leaq	312(%rsp), %rax
	movq	8(%rsp), %rdi
	leaq	96(%rdi), %rdi
	leaq	-120(%rsp), %rsp
	call	Lmontgomery$1
Lproduct_of$2:
	leaq	120(%rsp), %rsp
	movq	8(%rsp), %rdx
	movq	%rdx, 8(%rsp)
	movq	8(%rsp), %rdx
	ret
Ldifference_of$1:
	movq	$-2, %rax
	movq	$-1, %rsi
	movq	$-1, %r8
	movq	$-1, %r9
	movq	$-1, %r10
	movq	$-2494994193563254785, %r11
	movq	$-4046153266760715951, %rbx
	movq	$-5392156531209824019, %rbp
	movq	$1197166744483385581, %r12
	movq	$776143096493944464, %r13
	movq	$2028063762463176909, %r14
	movq	$246065832128056, %r15
	clc
	adcq	(%rcx), %rax
	adcq	8(%rcx), %rsi
	adcq	16(%rcx), %r8
	adcq	24(%rcx), %r9
	adcq	32(%rcx), %r10
	adcq	40(%rcx), %r11
	adcq	48(%rcx), %rbx
	adcq	56(%rcx), %rbp
	adcq	64(%rcx), %r12
	adcq	72(%rcx), %r13
	adcq	80(%rcx), %r14
	adcq	88(%rcx), %r15
	clc
	sbbq	(%rdx), %rax
	sbbq	8(%rdx), %rsi
	sbbq	16(%rdx), %r8
	sbbq	24(%rdx), %r9
	sbbq	32(%rdx), %r10
	sbbq	40(%rdx), %r11
	sbbq	48(%rdx), %rbx
	sbbq	56(%rdx), %rbp
	sbbq	64(%rdx), %r12
	sbbq	72(%rdx), %r13
	sbbq	80(%rdx), %r14
	sbbq	88(%rdx), %r15
	movq	%rax, (%rdi)
	movq	%rsi, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	movq	%rbp, 56(%rdi)
	movq	%r12, 64(%rdi)
	movq	%r13, 72(%rdi)
	movq	%r14, 80(%rdi)
	movq	%r15, 88(%rdi)
	movq	$-2, %rax
	movq	$-1, %rsi
	movq	$-1, %r8
	movq	$-1, %r9
	movq	$-1, %r10
	movq	$-2494994193563254785, %r11
	movq	$-4046153266760715951, %rbx
	movq	$-5392156531209824019, %rbp
	movq	$1197166744483385581, %r12
	movq	$776143096493944464, %r13
	movq	$2028063762463176909, %r14
	movq	$246065832128056, %r15
	clc
	adcq	96(%rcx), %rax
	adcq	104(%rcx), %rsi
	adcq	112(%rcx), %r8
	adcq	120(%rcx), %r9
	adcq	128(%rcx), %r10
	adcq	136(%rcx), %r11
	adcq	144(%rcx), %rbx
	adcq	152(%rcx), %rbp
	adcq	160(%rcx), %r12
	adcq	168(%rcx), %r13
	adcq	176(%rcx), %r14
	adcq	184(%rcx), %r15
	clc
	sbbq	96(%rdx), %rax
	sbbq	104(%rdx), %rsi
	sbbq	112(%rdx), %r8
	sbbq	120(%rdx), %r9
	sbbq	128(%rdx), %r10
	sbbq	136(%rdx), %r11
	sbbq	144(%rdx), %rbx
	sbbq	152(%rdx), %rbp
	sbbq	160(%rdx), %r12
	sbbq	168(%rdx), %r13
	sbbq	176(%rdx), %r14
	sbbq	184(%rdx), %r15
	movq	%rax, 96(%rdi)
	movq	%rsi, 104(%rdi)
	movq	%r8, 112(%rdi)
	movq	%r9, 120(%rdi)
	movq	%r10, 128(%rdi)
	movq	%r11, 136(%rdi)
	movq	%rbx, 144(%rdi)
	movq	%rbp, 152(%rdi)
	movq	%r12, 160(%rdi)
	movq	%r13, 168(%rdi)
	movq	%r14, 176(%rdi)
	movq	%r15, 184(%rdi)
	ret
Lsum_of$1:
	movq	(%rcx), %rax
	movq	8(%rcx), %rsi
	movq	16(%rcx), %r8
	movq	24(%rcx), %r9
	movq	32(%rcx), %r10
	movq	40(%rcx), %r11
	movq	48(%rcx), %rbx
	movq	56(%rcx), %rbp
	movq	64(%rcx), %r12
	movq	72(%rcx), %r13
	movq	80(%rcx), %r14
	movq	88(%rcx), %r15
	clc
	adcq	(%rdx), %rax
	adcq	8(%rdx), %rsi
	adcq	16(%rdx), %r8
	adcq	24(%rdx), %r9
	adcq	32(%rdx), %r10
	adcq	40(%rdx), %r11
	adcq	48(%rdx), %rbx
	adcq	56(%rdx), %rbp
	adcq	64(%rdx), %r12
	adcq	72(%rdx), %r13
	adcq	80(%rdx), %r14
	adcq	88(%rdx), %r15
	movq	%rax, (%rdi)
	movq	%rsi, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	movq	%rbp, 56(%rdi)
	movq	%r12, 64(%rdi)
	movq	%r13, 72(%rdi)
	movq	%r14, 80(%rdi)
	movq	%r15, 88(%rdi)
	movq	96(%rcx), %rax
	movq	104(%rcx), %rsi
	movq	112(%rcx), %r8
	movq	120(%rcx), %r9
	movq	128(%rcx), %r10
	movq	136(%rcx), %r11
	movq	144(%rcx), %rbx
	movq	152(%rcx), %rbp
	movq	160(%rcx), %r12
	movq	168(%rcx), %r13
	movq	176(%rcx), %r14
	movq	184(%rcx), %rcx
	clc
	adcq	96(%rdx), %rax
	adcq	104(%rdx), %rsi
	adcq	112(%rdx), %r8
	adcq	120(%rdx), %r9
	adcq	128(%rdx), %r10
	adcq	136(%rdx), %r11
	adcq	144(%rdx), %rbx
	adcq	152(%rdx), %rbp
	adcq	160(%rdx), %r12
	adcq	168(%rdx), %r13
	adcq	176(%rdx), %r14
	adcq	184(%rdx), %rcx
	movq	%rax, 96(%rdi)
	movq	%rsi, 104(%rdi)
	movq	%r8, 112(%rdi)
	movq	%r9, 120(%rdi)
	movq	%r10, 128(%rdi)
	movq	%r11, 136(%rdi)
	movq	%rbx, 144(%rdi)
	movq	%rbp, 152(%rdi)
	movq	%r12, 160(%rdi)
	movq	%r13, 168(%rdi)
	movq	%r14, 176(%rdi)
	movq	%rcx, 184(%rdi)
	ret
Lmontgomery$1:
	movq	%rdi, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%rdx, 24(%rsp)
	movq	(%rax), %rdx
	movq	%rdx, 32(%rsp)
	movq	8(%rax), %rdx
	movq	%rdx, 40(%rsp)
	movq	16(%rax), %rdx
	movq	%rdx, 48(%rsp)
	movq	24(%rax), %rdx
	movq	%rdx, 56(%rsp)
	movq	32(%rax), %rdx
	movq	%rdx, 64(%rsp)
	movq	40(%rax), %rdx
	movq	%rdx, 72(%rsp)
	movq	48(%rax), %rdx
	movq	%rdx, 80(%rsp)
	movq	56(%rax), %rdx
	movq	%rdx, 88(%rsp)
	movq	64(%rax), %rdx
	movq	%rdx, 96(%rsp)
	movq	72(%rax), %rdx
	movq	%rdx, 104(%rsp)
	movq	80(%rax), %rdx
	movq	%rdx, 112(%rsp)
	movq	88(%rax), %rax
	movq	%rax, 120(%rsp)
	movq	(%rcx), %rax
	movq	8(%rcx), %r15
	movq	16(%rcx), %rsi
	movq	24(%rcx), %rdi
	movq	32(%rcx), %r8
	movq	40(%rcx), %r9
	movq	48(%rcx), %r10
	movq	56(%rcx), %r11
	movq	64(%rcx), %rbx
	movq	72(%rcx), %rbp
	movq	80(%rcx), %r12
	movq	88(%rcx), %r14
	movq	24(%rsp), %rdx
	movq	(%rdx), %rdx
	xorl	%ecx, %ecx
	mulxq	32(%rsp), %rcx, %r13
	adcxq	%rcx, %rax
	adoxq	%r15, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	8(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rdx
	movq	16(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	32(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	24(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rdx
	movq	32(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	32(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	40(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rdx
	movq	48(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	32(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	56(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rdx
	movq	64(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	32(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	72(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rdx
	movq	80(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	32(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%rax, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 232(%rip), %r15, %rax
	adcxq	%r15, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 240(%rip), %r15, %rax
	adcxq	%r15, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 248(%rip), %r15, %rax
	adcxq	%r15, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 256(%rip), %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rax, %rbx
	mulxq	glob_data + 264(%rip), %r15, %rax
	adcxq	%r15, %rbx
	adoxq	%rax, %rbp
	mulxq	glob_data + 272(%rip), %r15, %rax
	adcxq	%r15, %rbp
	adoxq	%rax, %r12
	mulxq	glob_data + 280(%rip), %rdx, %rax
	adcxq	%rdx, %r12
	adoxq	%rax, %r14
	adcq	$0, %r14
	movq	24(%rsp), %rax
	movq	88(%rax), %rdx
	xorl	%eax, %eax
	mulxq	32(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	40(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	48(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	56(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	64(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	72(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	80(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	88(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	96(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	104(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	112(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	120(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	%r13, %rdx
	xorl	%r13d, %r13d
	mulxq	glob_data + 232(%rip), %r15, %r13
	adcxq	%r15, %r8
	adoxq	%r13, %r9
	mulxq	glob_data + 240(%rip), %r15, %r13
	adcxq	%r15, %r9
	adoxq	%r13, %r10
	mulxq	glob_data + 248(%rip), %r15, %r13
	adcxq	%r15, %r10
	adoxq	%r13, %r11
	mulxq	glob_data + 256(%rip), %r15, %r13
	adcxq	%r15, %r11
	adoxq	%r13, %rbx
	mulxq	glob_data + 264(%rip), %r15, %r13
	adcxq	%r15, %rbx
	adoxq	%r13, %rbp
	mulxq	glob_data + 272(%rip), %r15, %r13
	adcxq	%r15, %rbp
	adoxq	%r13, %r12
	mulxq	glob_data + 280(%rip), %r15, %rdx
	adcxq	%r15, %r12
	adoxq	%rdx, %r14
	adcq	$0, %r14
	movq	8(%rsp), %rdx
	movq	16(%rsp), %r13
	clc
	adcq	96(%r13), %rax
	adcq	104(%r13), %rcx
	adcq	112(%r13), %rsi
	adcq	120(%r13), %rdi
	adcq	128(%r13), %r8
	adcq	136(%r13), %r9
	adcq	144(%r13), %r10
	adcq	152(%r13), %r11
	adcq	160(%r13), %rbx
	adcq	168(%r13), %rbp
	adcq	176(%r13), %r12
	adcq	184(%r13), %r14
	movq	%rax, (%rdx)
	movq	%rcx, 8(%rdx)
	movq	%rsi, 16(%rdx)
	movq	%rdi, 24(%rdx)
	movq	%r8, 32(%rdx)
	movq	%r9, 40(%rdx)
	movq	%r10, 48(%rdx)
	movq	%r11, 56(%rdx)
	movq	%rbx, 64(%rdx)
	movq	%rbp, 72(%rdx)
	movq	%r12, 80(%rdx)
	movq	%r14, 88(%rdx)
	ret
Lwide_product$1:
	movq	%rdx, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	(%rsi), %rax
	movq	%rax, 24(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 32(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 40(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 48(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 56(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 64(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 72(%rsp)
	movq	56(%rsi), %rax
	movq	%rax, 80(%rsp)
	movq	64(%rsi), %rax
	movq	%rax, 88(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 96(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 104(%rsp)
	movq	88(%rsi), %rax
	movq	%rax, 112(%rsp)
	movq	$0, %rax
	movq	$0, %rcx
	movq	$0, %rsi
	movq	$0, %rdi
	movq	$0, %r8
	movq	$0, %r9
	movq	$0, %r10
	movq	$0, %r11
	movq	$0, %rbx
	movq	$0, %rbp
	movq	$0, %r12
	movq	$0, %r14
	movq	16(%rsp), %rdx
	movq	(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, (%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	8(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%r13, 8(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	movq	16(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, 16(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	24(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%r13, 24(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	movq	32(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, 32(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	40(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%r13, 40(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	movq	48(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, 48(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	56(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%r13, 56(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	movq	64(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, 64(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	72(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%r13, 72(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rdx
	movq	80(%rdx), %rdx
	xorl	%r13d, %r13d
	mulxq	24(%rsp), %r15, %r13
	adcxq	%r15, %rax
	adoxq	%rcx, %r13
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %r13
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdx, %r14
	adcxq	%rdx, %r12
	movq	$0, %rdx
	adoxq	%rdx, %r14
	adcxq	%rdx, %r14
	movq	8(%rsp), %rdx
	movq	%rax, 80(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rsp), %rax
	movq	88(%rax), %rdx
	xorl	%eax, %eax
	mulxq	24(%rsp), %r15, %rax
	adcxq	%r15, %r13
	adoxq	%rcx, %rax
	mulxq	32(%rsp), %r15, %rcx
	adcxq	%r15, %rax
	adoxq	%rsi, %rcx
	mulxq	40(%rsp), %r15, %rsi
	adcxq	%r15, %rcx
	adoxq	%rdi, %rsi
	mulxq	48(%rsp), %r15, %rdi
	adcxq	%r15, %rsi
	adoxq	%r8, %rdi
	mulxq	56(%rsp), %r15, %r8
	adcxq	%r15, %rdi
	adoxq	%r9, %r8
	mulxq	64(%rsp), %r15, %r9
	adcxq	%r15, %r8
	adoxq	%r10, %r9
	mulxq	72(%rsp), %r15, %r10
	adcxq	%r15, %r9
	adoxq	%r11, %r10
	mulxq	80(%rsp), %r15, %r11
	adcxq	%r15, %r10
	adoxq	%rbx, %r11
	mulxq	88(%rsp), %r15, %rbx
	adcxq	%r15, %r11
	adoxq	%rbp, %rbx
	mulxq	96(%rsp), %r15, %rbp
	adcxq	%r15, %rbx
	adoxq	%r12, %rbp
	mulxq	104(%rsp), %r15, %r12
	adcxq	%r15, %rbp
	adoxq	%r14, %r12
	mulxq	112(%rsp), %r15, %rdx
	adcxq	%r15, %r12
	movq	$0, %r14
	adoxq	%r14, %rdx
	adcxq	%r14, %rdx
	movq	8(%rsp), %r14
	movq	%r13, 88(%r14)
	movq	%rax, 96(%r14)
	movq	%rcx, 104(%r14)
	movq	%rsi, 112(%r14)
	movq	%rdi, 120(%r14)
	movq	%r8, 128(%r14)
	movq	%r9, 136(%r14)
	movq	%r10, 144(%r14)
	movq	%r11, 152(%r14)
	movq	%rbx, 160(%r14)
	movq	%rbp, 168(%r14)
	movq	%r12, 176(%r14)
	movq	%rdx, 184(%r14)
	ret
	.data
	.p2align	5
glob_data:
G$NOTHING:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$P_PLUS_ONE:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, 176, 238
	.byte	168, 120, 248,  73, 133, 150, 236, 227, 118, 204, 247,  19,  26, 155, 149, 218
	.byte	118, 232, 235, 214, 103, 152,  78,   8,  72,  87, 178,  92,   4, 181,  98, 133
	.byte	102, 220, 186, 151, 159, 144,  18,  14,  28, 247,  65, 213, 229, 111,   0,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
